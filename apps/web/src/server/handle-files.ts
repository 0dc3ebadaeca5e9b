import { CUT_KINDS } from "@priorwork/domain/records";
import {
  type Caller,
  declarePlanned,
  downloadDocument,
  downloadFile,
  downloadOutsidePlan,
  uploadFile,
} from "@priorwork/services";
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

const badRequest = (message: string) => refuse(new TRPCError({ code: "BAD_REQUEST", message }));

function decodeName(header: string | null): string | undefined {
  try {
    return decodeURIComponent(header ?? "");
  } catch {
    return undefined;
  }
}

export function statedSizeOf({ headers }: Request): number | undefined {
  const length = headers.get("content-length");
  return length === null ? undefined : Number(length);
}

/** The body is the file itself. Its name comes in a header, because addresses end up in logs. */
export async function handleUpload(request: Request, { params }: Route<"projectId">): Promise<Response> {
  const { headers } = request;
  const refusal = screenSender(headers, "application/octet-stream");
  if (refusal) return refuse(refusal);
  const name = decodeName(headers.get("x-file-name"));
  if (name === undefined) return badRequest("The file's name must be percent-encoded UTF-8.");
  const asked = new URL(request.url).searchParams;
  const newCut = CUT_KINDS.find((kind) => kind === asked.get("newCut"));
  if (asked.has("newCut") && !newCut) return badRequest("A new data cut is interim or final.");

  const upload = {
    ...(await params),
    name,
    sourceId: asked.get("sourceId") ?? undefined,
    cutId: asked.get("cutId") ?? undefined,
    newCut,
    confirmUnblinding: asked.get("confirmUnblinding") === "true",
    statedSize: statedSizeOf(request),
  };
  return receive(request, (caller, pieces) => uploadFile(caller, upload, pieces));
}

/** As an upload of records, with the declaration's reason in a further header. */
export async function handleOutsidePlan(request: Request, { params }: Route<"projectId">): Promise<Response> {
  const refusal = screenSender(request.headers, "application/octet-stream");
  if (refusal) return refuse(refusal);
  const [name, reason] = ["x-file-name", "x-reason"].map((header) => decodeName(request.headers.get(header)));
  if (name === undefined || reason === undefined) {
    return badRequest("The file's name and the reason must be percent-encoded UTF-8.");
  }
  const asked = new URL(request.url).searchParams;
  const version = {
    ...(await params),
    targetId: asked.get("targetId") ?? "",
    number: Number(asked.get("number")),
  };
  return receive(request, (caller, pieces) => declarePlanned(caller, { ...version, name, reason }, pieces));
}

export async function receive(
  { headers, body }: Request,
  store: (caller: Caller, pieces: AsyncIterable<Uint8Array> | []) => Promise<object>,
): Promise<Response> {
  try {
    const stored = await store(await callerOf(headers), body ? piecesOf(body) : []);
    return Response.json(stored, { status: 201, headers: UNCACHED });
  } catch (error) {
    return error instanceof Abandoned ? badRequest(error.message) : refuse(toHttpError(error));
  }
}

class Abandoned extends Error {}

/** Never cancels the body: that would close the connection before a refusal could be sent. */
async function* piecesOf(body: ReadableStream<Uint8Array>): AsyncGenerator<Uint8Array> {
  const reader = body.getReader();
  for (;;) {
    const { done, value } = await reader.read().catch(() => {
      throw new Abandoned("The file did not arrive whole. Send it again.");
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

export const handleDownload = (request: Request, { params }: Route<"projectId" | "fileId">) =>
  send(request, async (caller) => {
    const { name, size, chunks } = await downloadFile(caller, await params);
    return { name, size, body: streamOf(chunks) };
  });

export const handleOutsidePlanDownload = (request: Request, { params }: Route<"projectId" | "documentId">) =>
  send(request, async (caller) => {
    const { name, bytes } = await downloadOutsidePlan(caller, await params);
    return { name, size: bytes.length, body: bytes };
  });

export const handleDocumentDownload = (
  request: Request,
  { params }: Route<"projectId" | "fileId" | "format">,
) =>
  send(request, async (caller) => {
    const { name, bytes } = await downloadDocument(caller, await params);
    return { name, size: bytes.length, body: bytes };
  });
