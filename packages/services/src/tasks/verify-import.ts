import { openBundle } from "@priorwork/report/bundle";
import { Refusal } from "@priorwork/stats/schema";
import { verifyOpened } from "../bundles/verify";
import { unstorableText } from "../use-case/parse-input";
import { type FileToRead, TaskFailure, type Tools } from "./task";

export async function verifyImport({ files: [file] }: { files: [FileToRead] }, tools: Tools) {
  const bundle = await openBundle(await tools.bytes(file.id)).catch((error: unknown) => {
    throw error instanceof Refusal ? new TaskFailure(error.message) : error;
  });
  const verification = await verifyOpened(bundle, { quick: true, onProgress: tools.progress });
  const places = Object.fromEntries(Array.from(bundle.members, ([path, { place }]) => [path, place]));
  const result = { ...verification, places };
  if (result.intact && !unstorableText(result, []).next().done) {
    throw new TaskFailure(
      "It holds characters that are not text, which no Priorwork server would have recorded.",
    );
  }
  return { result };
}
