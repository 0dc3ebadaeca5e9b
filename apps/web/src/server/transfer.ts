// What every route that takes or gives a file shares.
import type { Caller } from "@priorwork/services";
import { TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { callerOf } from "./caller";
import { screenSender, screenStarter } from "./screen-request";
import { problemsOf, toHttpError } from "./trpc";

export type Route<Name extends string> = { params: Promise<Record<Name, string>> };

const UNCACHED = { "cache-control": "no-store" };

export function refuse(error: TRPCError): Response {
  const body = { message: error.message, problems: problemsOf(error) };
  return Response.json(body, { status: getHTTPStatusCodeFromError(error), headers: UNCACHED });
}

export const badRequest = (message: string) => new TRPCError({ code: "BAD_REQUEST", message });

export const askedIn = ({ url }: Request) => new URL(url).searchParams;

export function statedSizeOf({ headers }: Request): number | undefined {
  const length = headers.get("content-length");
  return length === null ? undefined : Number(length);
}

export async function receive(
  { headers, body }: Request,
  store: (caller: Caller, pieces: AsyncIterable<Uint8Array> | []) => Promise<object>,
): Promise<Response> {
  const refusal = screenSender(headers, "application/octet-stream");
  if (refusal) return refuse(refusal);
  try {
    const stored = await store(await callerOf(headers), body ? piecesOf(body) : []);
    return Response.json(stored, { status: 201, headers: UNCACHED });
  } catch (error) {
    return refuse(error instanceof TRPCError ? error : toHttpError(error));
  }
}

/** Never cancels the body: that would close the connection before a refusal could be sent. */
async function* piecesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = body.getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw badRequest("The file did not arrive whole. Send it again.");
    });
    if (done) return;
    yield value;
  }
}

/** RFC 6266: a plain name for old clients, then the real one. */
function asAttachment(name: string): string {
  const escaped = encodeURIComponent(name).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${name.replace(/[^\w. -]/g, "_")}"; filename*=UTF-8''${escaped}`;
}

type Download = { name: string; size: number; body: BodyInit };

export async function send(
  { headers }: Request,
  open: (caller: Caller) => Promise<Download>,
): Promise<Response> {
  const refusal = screenStarter(headers);
  if (refusal) return refuse(refusal);
  try {
    const { name, size, body } = await open(await callerOf(headers));
    return new Response(body, {
      headers: {
        ...UNCACHED,
        "content-type": "application/octet-stream",
        "content-length": String(size),
        "content-disposition": asAttachment(name),
        "x-content-type-options": "nosniff",
      },
    });
  } catch (error) {
    return refuse(toHttpError(error));
  }
}

export const streamOf = (chunks: AsyncIterator<Uint8Array> | Iterator<Uint8Array>) =>
  new ReadableStream({
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
