import { downloadImport, exportBundle, uploadBundle } from "@priorwork/services";
import { askedIn, receive, type Route, send, statedSizeOf, streamOf } from "./transfer";

export const handleExport = (request: Request, { params }: Route<"projectId">) =>
  send(request, async (caller) => {
    const files = askedIn(request).get("files") === "true";
    const { name, bytes } = await exportBundle(caller, { ...(await params), files });
    return { name, size: bytes.length, body: bytes };
  });

/** The body is the zip file itself. */
export const handleImport = (request: Request) =>
  receive(request, (caller, pieces) => uploadBundle(caller, { statedSize: statedSizeOf(request) }, pieces));

export const handleImportDownload = (request: Request, { params }: Route<"importId">) =>
  send(request, async (caller) => {
    const document = askedIn(request).get("document") ?? undefined;
    const { chunks, ...file } = await downloadImport(caller, { ...(await params), document });
    return { ...file, body: streamOf(chunks) };
  });
