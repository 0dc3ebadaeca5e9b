// Checked here, and read from the environment by the web app.
import { z } from "zod";
import { isLoopback } from "./gate";

const between = (least: number, most: number) =>
  z
    .string()
    .refine(
      (text) => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most,
      `a whole number from ${least} to ${most}`,
    )
    .optional();

function isIssuer(text: string): boolean {
  const url = URL.parse(text);
  if (!url || url.search || url.hash || url.pathname.includes("/.well-known/")) return false;
  return url.protocol === "https:" || (url.protocol === "http:" && isLoopback(url.hostname));
}

export const ACCOUNT_SETTINGS = {
  PRIORWORK_OIDC_ISSUER: z
    .string()
    .refine(isIssuer, "the provider's https address, without /.well-known/openid-configuration")
    .optional(),
  PRIORWORK_OIDC_CLIENT_ID: z.string().optional(),
  PRIORWORK_OIDC_CLIENT_SECRET: z.string().optional(),
  PRIORWORK_OIDC_NAME: z.string().max(40, "at most 40 characters long").optional(),
  PRIORWORK_IDLE_MINUTES: between(1, 10_080),
  PRIORWORK_RATE_LIMIT: between(100, 10_000_000),
  PRIORWORK_QUEUE_LIMIT: between(1, 1_000_000),
};

const OF_PROVIDER = ["PRIORWORK_OIDC_ISSUER", "PRIORWORK_OIDC_CLIENT_ID", "PRIORWORK_OIDC_CLIENT_SECRET"];

export function demandWholeProvider(settings: Record<string, unknown>, context: z.RefinementCtx): void {
  const given = OF_PROVIDER.find((name) => settings[name]);
  for (const name of OF_PROVIDER) {
    if (given && !settings[name])
      context.addIssue({ code: "custom", path: [name], message: `set when ${given} is set` });
  }
}
