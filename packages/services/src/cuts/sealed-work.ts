// How much work a sealed cut takes says something of what is in it. So that work is recorded under the same seal.
import { type AuditEvent, describeEvent, parseEvent } from "@priorwork/domain/audit";
import { done, hashOf, type Outcome, pack, type ProjectScope, unpack, unrecorded } from "../use-case";
import type { CutState } from "./read-cuts";

/** With its sentence, as in the trail, so that reading it never rests on a later release's schemas. */
type Work = { event: AuditEvent; actor: { id: string; name: string }; sentence: string };

export async function keepSealed(
  { tx, actor }: ProjectScope,
  cutId: string,
  event: AuditEvent,
): Promise<void> {
  const { content } = pack<Work>({
    event: parseEvent(event),
    actor: { id: actor.id, name: actor.name },
    sentence: describeEvent(event, actor.name),
  });
  await tx.sealedWork.create({ data: { cutId, content } });
}

/** Ends a use case with its event in the audit trail, or, if it is about a sealed cut, kept with that cut. */
export async function doneOn<Result>(
  scope: ProjectScope,
  cut: Pick<CutState, "id" | "sealed"> | null | undefined,
  result: Result,
  event: AuditEvent,
): Promise<Outcome<Result>> {
  if (!cut?.sealed) return done(result, event);
  await keepSealed(scope, cut.id, event);
  return unrecorded(result);
}

const rowsOf = ({ tx }: ProjectScope, cutId: string) =>
  tx.sealedWork.findMany({ where: { cutId }, orderBy: [{ createdAt: "asc" }, { id: "asc" }] });

/** What was done under the cut's seal, for someone who may read the cut. A run of like deeds is one line. */
export async function readSealedWork(scope: ProjectScope, { id, readable }: CutState) {
  const lines: { at: Date; sentence: string; times: number }[] = [];
  for (const { content, createdAt } of readable ? await rowsOf(scope, id) : []) {
    const { sentence } = unpack<Work>(content);
    const last = lines.at(-1);
    if (last?.sentence === sentence) last.times++;
    else lines.push({ at: createdAt, sentence, times: 1 });
  }
  return lines;
}

/** At a release, the event that binds the work done under the seal to the audit trail. */
export async function discloseWork(
  scope: ProjectScope,
  cut: Pick<CutState, "id" | "name">,
): Promise<AuditEvent[]> {
  const rows = await rowsOf(scope, cut.id);
  if (rows.length === 0) return [];
  const hash = hashOf(rows.map(({ createdAt, content }) => [createdAt.toISOString(), content]));
  return [{ type: "cut.workDisclosed", cutId: cut.id, cut: cut.name, entries: rows.length, hash }];
}
