import { TRPCError } from "@trpc/server";
import { ownOrigin } from "./settings";

export const LARGEST_BODY = 1_000_000;

/**
 * Refuses what another site began. Browsers name the origin of every POST, and say where any request comes from, in
 * headers that no page can forge. Reads are screened too, since a download or a view of outcomes goes on record.
 */
export function screenStarter(headers: Headers): TRPCError | undefined {
  const origin = headers.get("origin");
  const isForeign =
    (origin !== null && origin !== ownOrigin()) || headers.get("sec-fetch-site")?.endsWith("-site");
  if (!isForeign) return undefined;
  return new TRPCError({
    code: "FORBIDDEN",
    message: "This request came from another site, and was refused.",
  });
}

/** Why a body is turned away unread, if it comes from elsewhere or is of another type. */
export function screenSender(headers: Headers, mediaType: string): TRPCError | undefined {
  const refusal = screenStarter(headers);
  if (refusal) return refusal;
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
