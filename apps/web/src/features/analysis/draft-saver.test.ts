import { applyPatch, type DraftPatch } from "@priorwork/domain/plan";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { type Backup, DraftSaver, type StoredDraft } from "./draft-saver";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function connect(fields: Record<string, string> = {}) {
  const world: { stored: StoredDraft; sent: DraftPatch[]; online: boolean; backup?: Backup } = {
    stored: { fields, revision: 0 },
    sent: [],
    online: true,
  };
  const saver = new DraftSaver(world.stored, {
    async send(typed, _leaving, over) {
      await new Promise((resolve) => setTimeout(resolve, 2000));
      if (!world.online) throw new Error("Offline");
      const isOver = ([field]) => over[field].includes(world.stored.fields[field] ?? null);
      const patch = Object.fromEntries(Object.entries(typed).filter(isOver));
      world.sent.push(patch);
      world.stored = { fields: applyPatch(world.stored.fields, patch), revision: world.stored.revision + 1 };
      return world.stored;
    },
    backUp: (backup) => (world.backup = backup),
  });
  return { world, saver };
}

test("what is typed while a request is under way outlives its answer", async () => {
  const { world, saver } = connect();
  saver.edit({ discount: "0" });
  saver.edit({ discount: "0.3" });
  await vi.advanceTimersByTimeAsync(1000);
  saver.edit({ discount: "0.35" });
  await vi.advanceTimersByTimeAsync(1700);
  expect(saver.state).toMatchObject({ fields: { discount: "0.35" }, saving: true });
  await vi.runAllTimersAsync();
  expect(world.sent).toEqual([{ discount: "0.3" }, { discount: "0.35" }]);
  expect(saver.state.saving).toBe(false);
  expect(world.backup).toBeUndefined();
});

test("a failed request is tried again", async () => {
  const { world, saver } = connect();
  world.online = false;
  saver.edit({ discount: "0.3" });
  await vi.advanceTimersByTimeAsync(60_000);
  expect(saver.state.failure).toBeDefined();
  world.online = true;
  await vi.runAllTimersAsync();
  expect(world.stored.fields).toEqual({ discount: "0.3" });
  expect(saver.state.failure).toBeUndefined();
});

test("an earlier visit's edits return, but never over a colleague's", async () => {
  const earlier = connect({ discount: "0.5" });
  earlier.saver.edit({ discount: "0.3", level: "0.9" });
  const { world, saver } = connect({ discount: "0.8" });
  saver.receive(world.stored, [earlier.world.backup]);
  await vi.runAllTimersAsync();
  expect(world.stored.fields).toEqual({ discount: "0.8", level: "0.9" });
});

test.each([
  ["mine", "0.3"],
  ["theirs", "0.8"],
] as const)("a field changed elsewhere too keeps both values until %s is chosen", async (keep, kept) => {
  const { world, saver } = connect({ discount: "0.5" });
  world.stored = { fields: { discount: "0.8" }, revision: 1 };
  saver.edit({ discount: "0.3", level: "0.9" });
  await vi.runAllTimersAsync();
  expect(world.stored.fields).toEqual({ discount: "0.8", level: "0.9" });
  expect(saver.state.clashes).toEqual([{ field: "discount", mine: "0.3", theirs: "0.8" }]);
  expect(world.backup?.patch).toEqual({ discount: "0.3" });
  saver.settle("discount", keep);
  await vi.runAllTimersAsync();
  expect([world.stored.fields.discount, saver.state.fields.discount]).toEqual([kept, kept]);
  expect(world.backup).toBeUndefined();
});

test("an earlier visit's edit that did arrive is no clash with the next edit of its field", async () => {
  const stored = { fields: { discount: "0.3" }, revision: 2 };
  const saver = new DraftSaver(stored, {
    send: async () => ({ fields: { discount: "0.25" }, revision: 3 }),
    backUp: () => {},
  });
  saver.receive(stored, [{ patch: { discount: "0.3" }, over: { discount: ["0.5"] } }]);
  saver.edit({ discount: "0.25" });
  expect(saver.state).toMatchObject({ saving: true, clashes: [] });
  await saver.close();
});
