import { addReaderInput, inImport } from "@priorwork/domain/bundles";
import { id } from "@priorwork/domain/records";
import { command, conflict, done, forbidden, found, invalidField, unchanged } from "../use-case";
import { type ImportScope, reader } from "./read-import";

function demandImporter({ imported }: ImportScope, action: string): void {
  if (!imported.isImporter) throw forbidden(`Only the person who imported this record can ${action}.`);
}

export const addImportReader = command({
  input: addReaderInput,
  allow: reader,
  async run(scope, { importId, email }) {
    demandImporter(scope, "add a reader");
    const user = await scope.tx.user.findFirst({ where: { email, deactivatedAt: null } });
    if (!user) throw invalidField("email", "No active account on this server has this address.");
    const { id: userId, name } = user;
    const { count } = await scope.tx.importReader.createMany({
      data: { importId, userId },
      skipDuplicates: true,
    });
    if (count === 0) return unchanged(undefined);
    return done(undefined, { type: "import.shared", importId, hash: scope.imported.hash, userId, name });
  },
});

/** The importer removes anyone else, and anyone else only themself. */
export const removeImportReader = command({
  input: inImport.extend({ userId: id }),
  allow: reader,
  async run(scope, key) {
    const { tx, actor, imported } = scope;
    if (key.userId !== actor.id) demandImporter(scope, "remove a reader");
    if (key.userId === imported.importerId)
      throw conflict("Whoever imported a record can delete it, but not leave it.");
    const where = { importId_userId: key };
    const { user } = found(await tx.importReader.findUnique({ where, include: { user: true } }), "reader");
    await tx.importReader.delete({ where });
    return done(undefined, { type: "import.unshared", ...key, hash: imported.hash, name: user.name });
  },
});

/** It is a copy of a record kept elsewhere, and may hold participants' files. */
export const deleteImport = command({
  input: inImport,
  allow: reader,
  async run(scope, { importId }) {
    demandImporter(scope, "delete it");
    await scope.tx.importedBundle.delete({ where: { id: importId }, select: { id: true } });
    await scope.tx.fileChunk.deleteMany({ where: { fileId: importId } });
    return done(undefined, { type: "import.deleted", importId, hash: scope.imported.hash });
  },
});
