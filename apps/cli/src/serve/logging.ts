import { randomUUID } from "node:crypto";
import type { RequestListener } from "node:http";
import { describeFault, log, withLogFields } from "@priorwork/services/log";
import { type Settings, unknownSettings } from "./settings";

/** A person at a terminal sees only trouble, unless they ask for more. */
export function startLog({ logLevel }: Settings): void {
  log.level = logLevel ?? (process.stderr.isTTY ? "warn" : "info");
  for (const name of unknownSettings(process.env)) log.warn(`${name} is not a setting, and is ignored.`);
}

/** Next and next-auth print whole errors and addresses. This keeps an error's kind and place, and their first words. */
export function logLibraries(): void {
  for (const level of ["warn", "error"] as const) {
    console[level] = (...parts: unknown[]) => {
      const error = parts.find((part) => part instanceof Error);
      const words = typeof parts[0] === "string" ? /^[\w .,⨯⚠[\]-]{0,120}/.exec(parts[0])?.[0].trim() : "";
      log[level]({ fault: error && describeFault(error) }, `From a library: ${words}`);
    };
  }
}

const WORD = /^[a-z-]{0,20}$/;
const PROCEDURE = /^\/api\/trpc\/[a-z]+(\.[a-z]+)+$/i;

/** The path with no query, and with only the segments that are plain words: ids and tokens never are. */
export function routeOf(url: string): string {
  const [path = ""] = url.split("?");
  if (path.startsWith("/_next/")) return "/_next/*";
  if (PROCEDURE.test(path) && path.length <= 80) return path;
  return path
    .split("/", 12)
    .map((segment) => (WORD.test(segment) ? segment : "*"))
    .join("/");
}

const ROUTINE = ["/_next/*", "/api/health"];

/** Logs each request as it ends, under an id that its other lines and its response carry too. */
export const logRequests =
  (answer: RequestListener): RequestListener =>
  (request, response) => {
    const [id, route, start] = [randomUUID(), routeOf(request.url ?? ""), performance.now()];
    response.setHeader("X-Request-Id", id);
    response.once("close", () => {
      const status = response.headersSent ? response.statusCode : undefined;
      const isFault = response.statusCode >= 500;
      const level = isFault ? "warn" : ROUTINE.includes(route) ? "debug" : "info";
      const ms = Math.round(performance.now() - start);
      log[level](
        { request: id, method: request.method, route, status, ms },
        response.writableFinished ? "Answered" : "Broken off",
      );
    });
    withLogFields({ request: id }, () => answer(request, response));
  };
