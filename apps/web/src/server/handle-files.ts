import { CUT_KINDS } from "@priorwork/domain/records";
import {
  declarePlanned,
  downloadDocument,
  downloadFile,
  downloadOutsidePlan,
  uploadFile,
} from "@priorwork/services";
import { askedIn, badRequest, receive, type Route, send, statedSizeOf, streamOf } from "./transfer";

/** What someone typed comes in a header, because addresses end up in logs. */
function textIn({ headers }: Request, header: string, what: string): string {
  try {
    return decodeURIComponent(headers.get(header) ?? "");
  } catch {
    throw badRequest(`${what} must be percent-encoded UTF-8.`);
  }
}

const fileNameIn = (request: Request) => textIn(request, "x-file-name", "The file's name");

/** The body is the file itself. */
export const handleUpload = (request: Request, { params }: Route<"projectId">) =>
  receive(request, async (caller, pieces) => {
    const asked = askedIn(request);
    const newCut = CUT_KINDS.find((kind) => kind === asked.get("newCut"));
    if (asked.has("newCut") && !newCut) throw badRequest("A new data cut is interim or final.");
    const upload = {
      ...(await params),
      name: fileNameIn(request),
      sourceId: asked.get("sourceId") ?? undefined,
      cutId: asked.get("cutId") ?? undefined,
      newCut,
      confirmUnblinding: asked.get("confirmUnblinding") === "true",
      statedSize: statedSizeOf(request),
    };
    return uploadFile(caller, upload, pieces);
  });

export const handleOutsidePlan = (request: Request, { params }: Route<"projectId">) =>
  receive(request, async (caller, pieces) => {
    const asked = askedIn(request);
    const declaration = {
      ...(await params),
      targetId: asked.get("targetId") ?? "",
      number: Number(asked.get("number")),
      name: fileNameIn(request),
      reason: textIn(request, "x-reason", "The reason"),
    };
    return declarePlanned(caller, declaration, pieces);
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
