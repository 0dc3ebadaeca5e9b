import { TRPCError } from "@trpc/server";

export const LARGEST_BODY = 1_000_000;

/** Browsers name the origin of every POST, and no page can forge that header. */
function isFromAnotherSite(headers: Headers): boolean {
  const origin = headers.get("origin");
  return origin !== null && origin !== URL.parse(process.env.NEXTAUTH_URL ?? "")?.origin;
}

export const fromAnotherSite = () =>
  new TRPCError({ code: "FORBIDDEN", message: "This request came from another site, and was refused." });

/** Why a body is turned away unread, if it comes from elsewhere or is of another type. */
export function screenSender(headers: Headers, mediaType: string): TRPCError | undefined {
  if (isFromAnotherSite(headers)) return fromAnotherSite();
  if (headers.get("content-type")?.split(";")[0] === mediaType) return undefined;
  return new TRPCError({ code: "UNSUPPORTED_MEDIA_TYPE", message: `The body must be ${mediaType}.` });
}

/** Why a write is turned away before its body is read, if it is. Node never delivers more than the stated length. */
export function screenWrite({ method, headers }: Request, mediaType: string): TRPCError | undefined {
  if (method !== "POST") return undefined;
  const refusal = screenSender(headers, mediaType);
  if (refusal) return refusal;
  const length = headers.get("content-length");
  if (length === null)
    return new TRPCError({ code: "BAD_REQUEST", message: "A request must state its length." });
  if (Number(length) > LARGEST_BODY) {
    return new TRPCError({
      code: "PAYLOAD_TOO_LARGE",
      message: "This is too much to save at once: the limit is 1 MB.",
    });
  }
  return undefined;
}
