import { randomBytes } from "node:crypto";

/** For one response. An inline script runs only if it carries the nonce. */
export function contentPolicy(): { nonce: string; policy: string } {
  const nonce = randomBytes(16).toString("base64");
  // React's development build evaluates code.
  const evaluation = process.env.NODE_ENV === "development" ? " 'unsafe-eval'" : "";
  const directives = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'${evaluation}`,
    // Charts and layouts set style attributes, which no nonce can cover.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data: blob:",
    "object-src 'none'",
    "frame-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return { nonce, policy: directives.join("; ") };
}
