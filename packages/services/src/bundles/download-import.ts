import { inImport } from "@priorwork/domain/bundles";
import { slugOf } from "@priorwork/report/bundle";
import { z } from "zod";
import { readChunks } from "../files/chunks";
import { type Caller, command, done, found } from "../use-case";
import { reader, readMember } from "./read-import";

const input = inImport.extend({ document: z.string().max(500).optional() });

const recordDownload = command({
  input,
  allow: reader,
  async run({ imported }, { importId, document }) {
    if (document)
      found(
        imported.record.documents.find(({ member }) => member === document),
        "document",
      );
    return done(imported, { type: "import.downloaded", importId, hash: imported.hash });
  },
});

/** The very bytes that were imported, or one document among them. */
export async function downloadImport(caller: Caller, typed: z.input<typeof input>) {
  const imported = await recordDownload(caller, typed);
  const { document } = typed;
  if (!document) {
    const name = `${slugOf(imported.name) || "imported"}-bundle.zip`;
    return { name, size: imported.size, chunks: readChunks(caller.db, imported) };
  }
  const bytes = await readMember(caller.db, imported, document);
  return {
    name: `imported-${document.split("/").slice(1).join("-")}`,
    size: bytes.length,
    chunks: [bytes].values(),
  };
}
