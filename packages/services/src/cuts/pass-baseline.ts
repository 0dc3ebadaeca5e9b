// The team names the characteristics and their categories, so no word of the custodian's, or of the file's, reaches it.
import { columnUses } from "@priorwork/data/steps";
import { baselineColumnInput, inCut, passBaselineInput, type Worksheet } from "@priorwork/domain/records";
import { readCharacteristics } from "../cohorts/characteristics";
import { enqueue, readJob, readJobInput } from "../jobs/enqueue";
import {
  command,
  conflict,
  done,
  found,
  invalidField,
  member,
  packSalted,
  type ProjectScope,
  query,
  unpack,
  unrecorded,
} from "../use-case";
import { findWorksheet } from "../worksheets/read-worksheets";
import { type Passed, readPassedBaseline } from "./passed-baseline";
import { readCuts } from "./read-cuts";

/** The columns that any cut's steps, on record or in hand, take an outcome, a time or an arm from. */
async function readColumnUses(scope: ProjectScope) {
  const cuts = await readCuts(scope);
  const sheets = await scope.tx.worksheet.findMany({
    where: { ownerId: { in: cuts.map(({ id }) => id) } },
    orderBy: [{ ownerId: "asc" }, { targetId: "asc" }],
  });
  const entries = cuts.flatMap(({ revisions }) =>
    revisions.flatMap(({ outcomes }) => Object.values(outcomes)),
  );
  const stepLists = [
    ...sheets.map(({ draft }) => unpack<Worksheet>(draft).steps),
    ...entries.map(({ records }) => records?.steps ?? []),
  ];
  return [...new Map(stepLists.flatMap((steps) => [...columnUses(steps)]))];
}

async function findSealedSheet(scope: ProjectScope, at: { targetId: string; cutId: string }) {
  const { target, owner, slot } = await findWorksheet(scope, at);
  if (!owner.cut?.sealed) throw conflict(`“${owner.name}” is not sealed, so the team can read its files.`);
  return { target, owner, slot, ownSlot: `${slot}/baseline/${scope.actor.id}` };
}

export const listCharacteristics = query({
  input: inCut,
  allow: member("passBaseline"),
  async run(scope, at) {
    const { target } = await findWorksheet(scope, at);
    const passed = await readPassedBaseline(scope, at.cutId);
    return (await readCharacteristics(scope, target)).map((characteristic) => ({
      ...characteristic,
      passed: passed.find(({ name }) => name.toLowerCase() === characteristic.name.toLowerCase()) ?? null,
    }));
  },
});

/** Answers with the job that works out what the team would get. Asking again gives the same job. */
export const previewBaseline = command({
  input: baselineColumnInput,
  allow: member("passBaseline"),
  async run(scope, { characteristic, column, categories: chosen, missing, ...at }) {
    const { target, slot, ownSlot } = await findSealedSheet(scope, at);
    const wanted = (await readCharacteristics(scope, target)).find(({ name }) => name === characteristic);
    if (!wanted) throw invalidField("characteristic", "Choose a characteristic that the team has named.");
    if (chosen.some(({ category }) => !wanted.categories.includes(category))) {
      throw invalidField("categories", "Choose among the categories that the team has named.");
    }
    const evaluated = await readJobInput(scope.tx, slot, "evaluate");
    if (!evaluated) throw conflict("Choose the cut's file first, under Files and steps.");
    const { files, participant, steps } = evaluated.input;
    const { name, kind } = wanted;
    const request = { name, kind, column, missing, uses: await readColumnUses(scope) };
    const categories = wanted.categories.map((value) => ({
      value,
      codes: chosen.filter(({ category }) => category === value).map(({ code }) => code),
    }));
    const order = { files, participant, steps, request, categories };
    return unrecorded(await enqueue(scope.tx, ownSlot, "summarizeColumn", order));
  },
});

/** Gives the team the summary that the job worked out, and that the custodian has seen. */
export const passBaseline = command({
  input: passBaselineInput,
  allow: member("passBaseline"),
  async run(scope, { jobId, ...at }) {
    const { owner, ownSlot } = await findSealedSheet(scope, at);
    const job = await readJob(scope.tx, ownSlot, "summarizeColumn");
    if (job?.id !== jobId)
      throw conflict("The steps or files have changed since this summary. Choose the column again.");
    const { summary, refusal } = job.result ?? {};
    if (!summary)
      throw conflict(
        refusal ?? job.message ?? "The summary is still being worked out. Wait for it, then go on.",
      );
    const { input } = found(await readJobInput(scope.tx, ownSlot, "summarizeColumn"), "summary");
    const { files, participant, categories, request } = input;
    const origin = {
      file: files[0],
      participant,
      categories,
      column: request.column,
      missing: request.missing,
    };
    const stored = packSalted<Passed>({ summary, origin });
    await scope.tx.passedBaseline.create({ data: { cutId: owner.id, ...stored } });
    const about = { cutId: owner.id, cut: owner.name, characteristic: summary.name };
    return done(undefined, { type: "baseline.passed", ...about, hash: stored.hash });
  },
});
