import "@fontsource-variable/inter/index.css";
import "@/ui/tokens.css";
import "@/ui/base.css";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { THEME_SCRIPT } from "@/ui/theme";

export const metadata: Metadata = {
  title: { default: "Priorwork", template: "%s · Priorwork" },
  description: "Borrow from historical studies with Bayesian priors, and keep the record.",
};

export default function RootLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        <script dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>{children}</body>
    </html>
  );
}
