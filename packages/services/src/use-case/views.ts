// Whoever is handed current outcomes is on record as having seen them, with nothing for a use case to remember.
import type { Transaction } from "@priorwork/db";
import { appendEvent, lockChain } from "../audit/chain";
import { databaseTime, MINUTE } from "./clock";
import type { Actor } from "./guards";

/** A sitting ends with its session, or after this long. */
export const SITTING = 8 * 60 * MINUTE;

/** Revision 0 stands for the files of a cut that has no figures yet. */
export type View = {
  projectId: string;
  actor: Actor;
  cut: { id: string; name: string; sealed: boolean };
  revisions: number[];
};

const noted = new WeakMap<Transaction, Map<string, View>>();

export function noteView(tx: Transaction, view: View): void {
  noted.set(tx, (noted.get(tx) ?? new Map<string, View>()).set(view.cut.id, view));
}

function takeNoted(tx: Transaction): View[] {
  const views = [...(noted.get(tx)?.values() ?? [])];
  noted.delete(tx);
  return views;
}

type Recorded = { cutId: string; revision: number }[];

const readRecorded = (tx: Transaction, { actor }: View): Promise<Recorded> => tx.$queryRaw<Recorded>`
  SELECT "cutId", revision FROM "OutcomeView" WHERE "sessionId" = ${actor.sessionId}
    AND "recordedAt" > clock_timestamp() - ${SITTING}::int * interval '1 millisecond'`;

/** Of these views, by default those noted in the transaction since it last asked, the parts that are new in their sitting. */
export const newViews = async (tx: Transaction, views = takeNoted(tx)): Promise<View[]> =>
  views[0] ? beyond(await readRecorded(tx, views[0]), views) : [];

const inSnapshot = new WeakMap<Transaction, Recorded>();

/** The same for a read-only transaction, in which the answer cannot change. */
export async function newViewsInSnapshot(tx: Transaction): Promise<View[]> {
  const views = takeNoted(tx);
  if (!views[0]) return [];
  const recorded = inSnapshot.get(tx) ?? (await readRecorded(tx, views[0]));
  inSnapshot.set(tx, recorded);
  return beyond(recorded, views);
}

function beyond(recorded: Recorded, views: View[]): View[] {
  return views.flatMap((view) => {
    const known = recorded.filter(({ cutId }) => cutId === view.cut.id).map(({ revision }) => revision);
    const revisions = view.revisions.filter((revision) => !known.includes(revision));
    return revisions.length > 0 ? { ...view, revisions } : [];
  });
}

export async function recordViews(tx: Transaction, views: View[]): Promise<void> {
  // In one order, since a page can show several projects. Under the locks, a view may no longer be new.
  for (const chain of new Set(views.map(({ projectId }) => projectId).toSorted())) await lockChain(tx, chain);
  for (const { projectId: chain, actor, cut, revisions } of await newViews(tx, views)) {
    const key = { sessionId: actor.sessionId, cutId: cut.id };
    const recordedAt = await databaseTime(tx);
    await tx.outcomeView.deleteMany({ where: { ...key, revision: { in: revisions } } });
    await tx.outcomeView.createMany({
      data: revisions.map((revision) => ({ ...key, revision, recordedAt })),
    });
    const about = { cutId: cut.id, cut: cut.name, sealed: cut.sealed };
    const event = {
      type: "outcomes.viewed" as const,
      ...about,
      revisions: revisions.filter(Boolean).toReversed(),
    };
    await appendEvent(tx, { chain, actor, event });
  }
}
