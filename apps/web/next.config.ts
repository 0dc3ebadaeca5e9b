import type { NextConfig } from "next";

process.env.NEXT_TELEMETRY_DISABLED = "1";

// The content security policy has a nonce for each request, so `priorwork serve` adds it.
const SECURITY_HEADERS = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Resource-Policy": "same-origin",
  "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
  // Invitation links carry their token in the path.
  "Referrer-Policy": "same-origin",
  "X-Content-Type-Options": "nosniff",
  "X-Frame-Options": "DENY",
};

const config: NextConfig = {
  // For its list of the files that a server loads, which the package is made from.
  output: "standalone",
  poweredByHeader: false,
  devIndicators: false,
  // A refresh or a link that cannot reach the server waits for it. Otherwise Next reloads, to the browser's error page.
  experimental: { useOffline: true },
  images: { unoptimized: true },
  // `npm run typecheck` does this, and `npm start` should not wait for it.
  typescript: { ignoreBuildErrors: true },
  headers: () => [
    { source: "/:path*", headers: Object.entries(SECURITY_HEADERS).map(([key, value]) => ({ key, value })) },
  ],
};

export default config;
