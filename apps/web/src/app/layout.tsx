import "@fontsource-variable/inter/index.css";
import "@/ui/tokens.css";
import "@/ui/base.css";
import type { Metadata } from "next";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { THEME_SCRIPT } from "@/ui/theme";

export const metadata: Metadata = {
  title: { default: "Priorwork", template: "%s · Priorwork" },
  description: "Borrow from historical studies with Bayesian priors, and keep the record.",
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Reading it also has every page rendered for its request, as a nonce needs.
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <html lang="en" suppressHydrationWarning>
      <head>
        {/* A browser hides the nonce from scripts, React included. */}
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>{children}</body>
    </html>
  );
}
