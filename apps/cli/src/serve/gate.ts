import type { IncomingMessage, ServerResponse } from "node:http";
import { isIPv6 } from "node:net";
import { contentPolicy } from "./content-policy";

export const isLoopback = (hostname: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/** The address to open when none is set: the one listened on, or loopback when that is all of them. */
export function defaultOrigin(host: string, port: number): URL {
  const reachable = ["0.0.0.0", "::"].includes(host) ? "127.0.0.1" : host;
  return new URL(`http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`);
}

/** Answers a request that was not meant for `origin` and returns false, or readies it for the app. */
export function admit(request: IncomingMessage, response: ServerResponse, origin: URL): boolean {
  const { headers, socket, url: path = "/" } = request;
  const asked = URL.parse(`${origin.protocol}//${headers.host ?? ""}`);

  // Any site can point its own name at this machine (DNS rebinding), so other names get nothing.
  // A health probe from another machine knows only this one's address.
  const isProbe = path === "/api/health" && asked?.hostname === socket.localAddress;
  if (!asked || !(asked.hostname === origin.hostname || isLoopback(asked.hostname) || isProbe)) {
    response.writeHead(421, { "Content-Type": "text/plain" });
    response.end(
      "Priorwork is not served under this name. If it should be, set PRIORWORK_URL to this address.\n",
    );
    return false;
  }

  // Cookies belong to one name, so localhost and 127.0.0.1 would otherwise be signed in separately.
  const isPage = path.startsWith("/") && !path.startsWith("/api/");
  if (isPage && isLoopback(origin.hostname) && asked.hostname !== origin.hostname) {
    response.writeHead(307, { Location: origin.origin + path }).end();
    return false;
  }

  // Every write goes to a route that checks its origin and size. Next's own development tools are under /__.
  if (isPage && !path.startsWith("/__") && !["GET", "HEAD"].includes(request.method ?? "")) {
    response
      .writeHead(405, { Allow: "GET, HEAD", "Content-Type": "text/plain" })
      .end("A page can only be read.\n");
    return false;
  }

  // Next finds the nonce for its scripts in the request's policy.
  const { nonce, policy } = contentPolicy();
  Object.assign(headers, { "content-security-policy": policy, "x-nonce": nonce });
  response.setHeader("Content-Security-Policy", policy);
  if (origin.protocol === "https:") response.setHeader("Strict-Transport-Security", "max-age=31536000");

  // Only a proxy can provide https, and it adds the client's address last. Anything else is the client's own claim.
  const proxied = origin.protocol === "https:" ? headers["x-forwarded-for"] : undefined;
  headers["x-forwarded-for"] = proxied?.toString().split(",").at(-1)?.trim() ?? socket.remoteAddress;
  headers["x-forwarded-host"] = isLoopback(origin.hostname) ? asked.host : origin.host;
  headers["x-forwarded-proto"] = origin.protocol.slice(0, -1);
  return true;
}
