import { openBundle } from "@priorwork/report/bundle";
import { Refusal } from "@priorwork/stats/schema";
import { verifyOpened } from "../bundles/verify";
import { type FileToRead, TaskFailure, type Tools } from "./task";

export async function verifyImport({ files: [file] }: { files: [FileToRead] }, tools: Tools) {
  const bundle = await openBundle(await tools.bytes(file.id)).catch((error: unknown) => {
    throw error instanceof Refusal ? new TaskFailure(error.message) : error;
  });
  const verification = await verifyOpened(bundle, { quick: true, onProgress: tools.progress });
  const places = Object.fromEntries(Array.from(bundle.members, ([path, { place }]) => [path, place]));
  return { result: { ...verification, places } };
}
