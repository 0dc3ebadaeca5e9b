import { downloadImport, exportBundle, uploadBundle } from "@priorwork/services";
import { receive, refuse, type Route, send, statedSizeOf, streamOf } from "./handle-files";
import { screenSender } from "./screen-request";

const askedIn = ({ url }: Request) => new URL(url).searchParams;

export const handleExport = (request: Request, { params }: Route<"projectId">) =>
  send(request, async (caller) => {
    const files = askedIn(request).get("files") === "true";
    const { name, bytes } = await exportBundle(caller, { ...(await params), files });
    return { name, size: bytes.length, body: bytes };
  });

/** The body is the zip file itself. */
export async function handleImport(request: Request): Promise<Response> {
  const refusal = screenSender(request.headers, "application/octet-stream");
  if (refusal) return refuse(refusal);
  return receive(request, (caller, pieces) =>
    uploadBundle(caller, { statedSize: statedSizeOf(request) }, pieces),
  );
}

export const handleImportDownload = (request: Request, { params }: Route<"importId">) =>
  send(request, async (caller) => {
    const document = askedIn(request).get("document") ?? undefined;
    const { chunks, ...file } = await downloadImport(caller, { ...(await params), document });
    return { ...file, body: streamOf(chunks) };
  });
