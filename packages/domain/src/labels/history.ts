import type { RecordedEvent } from "./types";

/** An event with its place in the chain. */
export type Placed<Type extends RecordedEvent["type"]> = Extract<RecordedEvent, { type: Type }> & {
  place: number;
};

/** `endedAt` is the place of the withdrawal that undid it, or infinite. */
export type Lock = Placed<"version.locked"> & { endedAt: number };

export function historyOf(events: RecordedEvent[]) {
  const placed = events.map((event, place) => ({ ...event, place }));
  const all = <Type extends RecordedEvent["type"]>(...types: Type[]) =>
    placed.filter((event): event is typeof event & Placed<Type> => types.some((type) => type === event.type));

  const unlocks = all("version.unlocked");
  const locks = all("version.locked").map((lock): Lock => {
    const end = unlocks.find(
      ({ targetId, version, place }) =>
        targetId === lock.targetId && version === lock.version && place > lock.place,
    );
    return { ...lock, endedAt: end?.place ?? Infinity };
  });
  const unblindings = all("project.unblinded");
  const [declaredAt = null] = unblindings.flatMap(({ seenAt }) => seenAt ?? []).toSorted();
  return {
    all,
    locks,
    isBlind: unblindings.length === 0,
    /** The place at which unblinding was first recorded. It freezes the plan in force. */
    frozenAt: unblindings[0]?.place ?? Infinity,
    /** The earliest time at which the team says that it saw outcomes elsewhere. */
    declaredAt,
  };
}

export type History = ReturnType<typeof historyOf>;

/** A tie goes against the lock. */
export const followsDeclaredTime = ({ at }: Lock, { declaredAt }: History): boolean =>
  declaredAt !== null && at >= declaredAt;
