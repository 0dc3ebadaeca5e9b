import "@fontsource-variable/inter/index.css";
import "@/ui/tokens.css";
import "@/ui/base.css";
import type { Metadata } from "next";
import localFont from "next/font/local";
import { headers } from "next/headers";
import type { ReactNode } from "react";
import { FocusKeeper } from "@/features/shell/focus-keeper";
import { THEME_SCRIPT } from "@/ui/theme";

// Latin letters are preloaded, so that a first page does not reflow. Other scripts load when they are needed.
const latin = localFont({
  src: "../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2",
  weight: "100 900",
  display: "fallback",
  adjustFontFallback: false,
  variable: "--font-latin",
});

export const metadata: Metadata = {
  title: { default: "Priorwork", template: "%s · Priorwork" },
  description: "Borrow from historical studies with Bayesian priors, and keep the record.",
};

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Reading it also has every page rendered for its request, as a nonce needs.
  const nonce = (await headers()).get("x-nonce") ?? undefined;
  return (
    <html lang="en" className={latin.variable} suppressHydrationWarning>
      <head>
        {/* A browser hides the nonce from scripts, React included. */}
        <script nonce={nonce} suppressHydrationWarning dangerouslySetInnerHTML={{ __html: THEME_SCRIPT }} />
      </head>
      <body>
        {children}
        <FocusKeeper />
      </body>
    </html>
  );
}
