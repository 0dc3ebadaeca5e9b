import { randomUUID } from "node:crypto";
import { hash } from "@node-rs/argon2";
import { type Database, QUEUES } from "@priorwork/db";
import { type Role, ROLES } from "@priorwork/domain/access";
import { saveVersion } from "./analyses/save-version";
import { exportBundle, finishImport, prepareBundle, uploadBundle } from "./bundles";
import { correctCut } from "./cuts/correct-cut";
import { readBytes } from "./files/chunks";
import { uploadFile } from "./files/upload-file";
import { claimJob, finishJob } from "./jobs/work";
import { createProject } from "./projects/create-project";
import { PASSWORD, type Person } from "./review/testing";
import { detailsHashOf, saveSource } from "./sources/save-source";
import { createTarget } from "./targets/create-target";
import { updateTarget } from "./targets/update-target";
import { createRunner } from "./tasks";
import { type Caller, DAY, later, ServiceError } from "./use-case";
import { decideSource } from "./worksheets/decide-source";
import { getWorksheet } from "./worksheets/get-worksheet";
import { saveWorksheet } from "./worksheets/save-worksheet";

export { tokenOf } from "./invitations/links";
export * from "./bundles/testing";
export * from "./review/testing";
export { createTestDatabase, snapshot, type TestDatabase } from "@priorwork/db/testing";

/** A hash names its own cost, so these people sign quickly through the real check. */
const passwordHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1 });

export const visitor = (db: Database): Caller => ({ db, sessionId: null });

/** A signed-in account, written directly: the way there has tests of its own. */
export async function addPerson(db: Database, name: string, isAdministrator = false): Promise<Person> {
  const email = `${name}.${randomUUID()}@example.org`;
  const { id: userId } = await db.user.create({
    data: { email, name, isAdministrator, passwordHash: await passwordHash },
  });
  const { id: sessionId } = await db.session.create({
    data: { userId, userAgent: "", expiresAt: later(new Date(), DAY) },
  });
  return { db, sessionId, userId, email };
}

export const TARGET = {
  name: "Adverse event by day 30",
  population: "Adults",
  outcome: "Any adverse event",
  cutoff: "Day 30",
  endpoint: "binary",
  contrast: "difference",
  better: "lower",
} as const;

const matches = { verdict: "matches", evidence: "Protocol, section 4" } as const;
export const MATCHING = { endpoint: matches, coding: matches, followUp: matches, eligibility: matches };

/** A complete harmonization of 24 events among 120 participants. */
export const borrowing = (targetId: string) => ({
  targetId,
  figures: { events: 24, n: 120 },
  window: "Day 30",
  findings: MATCHING,
  decision: "borrow" as const,
  reason: "The same design",
});

/** A blind project with one member in each role, one target and one usable source. */
export async function addTrial(db: Database) {
  const people: Partial<Record<Role, Person>> = {};
  for (const role of ROLES) people[role] = await addPerson(db, role);
  const team = people as Record<Role, Person>;
  const { id: projectId } = await createProject(team.lead, {
    name: "Synthetic trial",
    masking: "doubleBlind",
  });
  await db.membership.createMany({
    data: ROLES.filter((role) => role !== "lead").map((role) => ({
      projectId,
      role,
      userId: team[role].userId,
    })),
  });
  const { id: targetId } = await createTarget(team.analyst, { projectId, ...TARGET });
  const { id: sourceId } = await saveSource(team.analyst, {
    projectId,
    name: "Study A",
    harmonization: borrowing(targetId),
  });
  return { ...team, projectId, targetId, sourceId, at: { projectId, targetId } };
}

export type Trial = Awaited<ReturnType<typeof addTrial>>;

// Each of these three sends the revision that a freshly loaded form would.
export async function changeTarget(person: Person, input: Parameters<typeof updateTarget>[1]) {
  const baseRevision = await person.db.targetRevision.count({ where: { targetId: input.targetId } });
  return updateTarget(person, { baseRevision, ...input });
}

export async function changeCut(person: Person, input: Parameters<typeof correctCut>[1]) {
  const baseRevision = await person.db.cutRevision.count({ where: { cutId: input.cutId } });
  return correctCut(person, { baseRevision, ...input });
}

export async function changeSource(
  person: Person,
  { harmonization, ...input }: Parameters<typeof saveSource>[1],
) {
  const { sourceId = "" } = input;
  const source = await person.db.source.findUnique({ where: { id: sourceId } });
  const baseRevision = await person.db.harmonization.count({
    where: { sourceId, targetId: harmonization?.targetId },
  });
  return saveSource(person, {
    ...input,
    detailsHash: source ? detailsHashOf(source) : undefined,
    harmonization: harmonization && { baseRevision, ...harmonization },
  });
}

/** Does all waiting jobs in this thread, as a worker would in its own. */
export async function runJobs(db: Database): Promise<void> {
  const run = createRunner((fileId) => readBytes(db, fileId));
  for (const queue of QUEUES) {
    for (let job = await claimJob(db, queue); job; job = await claimJob(db, queue)) {
      await finishJob(db, job, await run({ ...job, key: "a key for tests" }, () => {}));
    }
  }
}

export async function exportRecord(person: Person, input: Parameters<typeof exportBundle>[1]) {
  await prepareBundle(person, input);
  await runJobs(person.db);
  return (await exportBundle(person, input)).bytes;
}

export async function importRecord(person: Person, zip: Uint8Array) {
  const sent = await uploadBundle(person, {}, [zip]);
  await runJobs(person.db);
  return finishImport(person, sent);
}

type Place = Omit<Parameters<typeof uploadFile>[1], "name"> & { name?: string };

export const upload = (person: Person, place: Place, content: string | Uint8Array) =>
  uploadFile(person, { name: "records.csv", ...place }, [Buffer.from(content)]);

/** Synthetic participants: each group is a count, then the cells that follow the identifier. */
export function records(prefix: string, header: string, groups: [count: number, cells: string][]): string {
  const rows = groups.flatMap(([count, cells]) => Array.from({ length: count }, () => cells));
  return [`ID,${header}`, ...rows.map((cells, index) => `${prefix}${index + 1},${cells}`)].join("\n");
}

type Sheet = Parameters<typeof saveWorksheet>[1]["sheet"];
export type WorksheetPlace = { projectId: string; targetId: string; sourceId?: string; cutId?: string };

/** Changes parts of a worksheet, and gives the worker's evaluation of it. */
export async function workOn(person: Person, place: WorksheetPlace, changes: Sheet) {
  const { revision: baseRevision, sheet } = await getWorksheet(person, place);
  await saveWorksheet(person, { ...place, baseRevision, sheet: { ...sheet, ...changes } });
  await runJobs(person.db);
  const { job } = await getWorksheet(person, place);
  if (!job?.result) throw new Error(`The worksheet has no flow. ${job?.message ?? ""}`);
  return { jobId: job.id, ...job.result };
}

export const DIED = { step: "recode", column: "DIED", event: ["Y"], nonEvent: ["N"] };

/** Findings that match but for one check, whose difference that step is said to resolve. */
export const differing = (check: string, step: number) => ({
  ...MATCHING,
  [check]: { verdict: "differs" as const, evidence: "Data dictionary", step },
});

/** A further source with a file and these steps. Unless told otherwise, `decide` borrows from it as it matches. */
export async function addFileSource(
  { analyst, projectId, targetId }: Trial,
  file: string,
  steps: Sheet["steps"],
) {
  const { id: sourceId } = await saveSource(analyst, { projectId, name: `Study ${randomUUID()}` });
  const at = { projectId, targetId, sourceId };
  const { fileId } = await upload(analyst, at, file);
  let evaluation = await workOn(analyst, at, { fileId, participant: "ID", steps });
  return {
    at,
    sourceId,
    fileId,
    evaluation,
    edit: async (changes: Sheet) => (evaluation = await workOn(analyst, at, changes)),
    decide: (entry: object = {}) =>
      decideSource(analyst, { ...borrowing(targetId), ...at, jobId: evaluation.jobId, ...entry }),
  };
}

/** Whether a version that borrows from the source can be saved, at a discount that all but ignores it. */
export const usableAtAnyDiscount = ({ analyst, at }: Trial, sourceId: string, fields: object = {}) =>
  saveVersion(analyst, {
    ...at,
    fields: { method: "power", discount: "0.001", [`source.${sourceId}`]: "yes", ...fields },
  }).then(
    () => true,
    (error: unknown) => {
      const isRefused =
        error instanceof ServiceError && error.problems.some(({ field }) => field.endsWith(sourceId));
      return isRefused ? false : Promise.reject(error);
    },
  );

/** The error that an attempt ends in. It is a failure of the test if there is none. */
export const refusalOf = (attempt: Promise<unknown>): Promise<ServiceError> =>
  attempt.then(
    () => Promise.reject(new Error("The attempt was not refused.")),
    (error: unknown) => (error instanceof ServiceError ? error : Promise.reject(error)),
  );

export const refusedFields = async (attempt: Promise<unknown>) =>
  (await refusalOf(attempt)).problems.map(({ field }) => field);

/** How each of several simultaneous attempts ended, sorted: "done", or the kind of its refusal. */
export async function race(attempts: Promise<unknown>[]): Promise<string[]> {
  const endings = attempts.map((attempt) =>
    attempt.then(
      () => "done",
      async () => (await refusalOf(attempt)).kind,
    ),
  );
  return (await Promise.all(endings)).toSorted();
}
