// `priorwork serve` has checked these before the app starts.
import { DEFAULT_LIMITS } from "@priorwork/domain/accounts";

export const ownOrigin = () => URL.parse(process.env.NEXTAUTH_URL ?? "")?.origin;

export const limits = () => ({
  idleMinutes: Number(process.env.PRIORWORK_IDLE_MINUTES || DEFAULT_LIMITS.idleMinutes),
  requestsPerMinute: Number(process.env.PRIORWORK_RATE_LIMIT || DEFAULT_LIMITS.requestsPerMinute),
  unfinishedJobs: Number(process.env.PRIORWORK_QUEUE_LIMIT || DEFAULT_LIMITS.unfinishedJobs),
});

export function identityProvider() {
  const { env } = process;
  if (!env.PRIORWORK_OIDC_ISSUER) return undefined;
  return {
    name: env.PRIORWORK_OIDC_NAME || "single sign-on",
    issuer: env.PRIORWORK_OIDC_ISSUER,
    clientId: env.PRIORWORK_OIDC_CLIENT_ID,
    clientSecret: env.PRIORWORK_OIDC_CLIENT_SECRET,
  };
}
