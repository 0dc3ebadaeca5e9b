import { inFile } from "@priorwork/domain/records";
import type { z } from "zod";
import { type Caller, command, done, member } from "../use-case";
import { readChunks } from "./chunks";
import { demandKept, fileInEvent, findFile } from "./find-files";

const recordDownload = command({
  input: inFile,
  allow: member("downloadFiles"),
  async run(scope, { fileId }) {
    const { file, owner } = await findFile(scope, fileId);
    demandKept(file);
    return done(file, { type: "file.downloaded", ...fileInEvent(file, owner) });
  },
});

/** The original bytes, a chunk at a time. The download is on record before the first of them leaves. */
export async function downloadFile(caller: Caller, input: z.input<typeof inFile>) {
  const file = await recordDownload(caller, input);
  return { name: file.name, size: file.size, chunks: readChunks(caller.db, file) };
}
