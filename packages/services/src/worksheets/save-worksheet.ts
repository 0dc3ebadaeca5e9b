import { saveWorksheetInput } from "@priorwork/domain/records";
import { doneOn } from "../cuts/sealed-work";
import { demandEditor } from "../files/find-files";
import { asAccount, command, conflict, found, hashOf, member, pack, unrecorded } from "../use-case";
import { evaluateWorksheet, fileIdsOf, findWorksheet, readWorksheets } from "./read-worksheets";

export const saveWorksheet = command({
  input: saveWorksheetInput,
  allow: asAccount(member("enterOutcomes")),
  async run(scope, { account: _account, baseRevision, sheet, ...at }) {
    const { tx, actor, now } = scope;
    const { targetId } = at;
    const { target, owner } = await findWorksheet(scope, at);
    demandEditor(scope, owner);
    for (const id of fileIdsOf(sheet)) {
      found(await tx.storedFile.findFirst({ where: { id, ...owner.where, purge: null } }), "file");
    }
    const [stored] = await readWorksheets(tx, owner, targetId);
    const isSame = stored !== undefined && hashOf(stored.sheet) === hashOf(sheet);
    if (stored && !isSame && stored.revision !== baseRevision) {
      throw conflict(
        `${stored.author} has changed these steps since this page loaded. Reload it to see how.`,
      );
    }
    const job = await evaluateWorksheet(scope, owner, targetId, sheet);
    if (isSame) return unrecorded({ revision: stored.revision, job });

    const key = { ownerId: owner.id, targetId };
    const revision = (stored?.revision ?? 0) + 1;
    const data = { draft: pack(sheet).content, revision, authorId: actor.id, savedAt: now };
    await tx.worksheet.upsert({
      where: { ownerId_targetId: key },
      create: { ...key, ...data },
      update: data,
    });
    return doneOn(
      scope,
      owner.cut,
      { revision, job },
      { type: "worksheet.edited", targetId, target: target.definition.name, owner: owner.name, revision },
    );
  },
});
