import { applyPatch } from "@priorwork/domain/plan";
import { expect, test } from "vitest";
import { EditHistory } from "./edit-history";

function open(fields = {}) {
  const draft = { fields };
  const theirs = (patch) => (draft.fields = applyPatch(draft.fields, patch));
  const history = new EditHistory(() => draft.fields, theirs);
  function mine(...patches) {
    history.endStep();
    for (const patch of patches) {
      history.record(patch);
      theirs(patch);
    }
  }
  return { draft, history, mine, theirs };
}

test("a drag is one step, and undoing it returns a field to its default", () => {
  const { draft, history, mine } = open();
  mine({ discount: "0.4" }, { discount: "0.3" });
  mine({ discount: "0.2" }, { discount: "0.1" });
  history.move("undo");
  expect(draft.fields).toEqual({ discount: "0.3" });
  history.move("undo");
  expect(draft.fields).toEqual({});
  expect(history.state).toEqual({ canUndo: false, canRedo: true });
  history.move("redo");
  expect(draft.fields).toEqual({ discount: "0.3" });
  mine({ level: "0.9" });
  expect(history.state.canRedo).toBe(false);
});

test("typing that a field's own undo took back leaves no step", () => {
  const { history, mine } = open({ level: "0.9" });
  mine({ level: "0.95" }, { level: "0.9" });
  expect(history.state.canUndo).toBe(false);
});

test("a colleague's edits stay, in other fields and in the same one", () => {
  const { draft, history, mine, theirs } = open();
  mine({ level: "0.9" });
  mine({ method: "map", robust: "yes" });
  theirs({ method: "pooled", landmarks: "12" });
  history.move("undo");
  expect(history.state.refused).toBe("undo");
  history.move("undo");
  expect(draft.fields).toEqual({ method: "pooled", robust: "yes", landmarks: "12" });
  theirs({ level: "0.8" });
  history.move("redo");
  expect(draft.fields.level).toBe("0.8");
});

test("a colleague's edit in the middle of a run is what undo returns to", () => {
  const { draft, history, mine, theirs } = open();
  mine({ discount: "0.4" });
  theirs({ discount: "0.7" });
  history.record({ discount: "0.3" });
  theirs({ discount: "0.3" });
  history.move("undo");
  history.move("undo");
  expect(draft.fields).toEqual({ discount: "0.7" });
});

test("a scenario that a colleague has worked on is not taken back", () => {
  const { draft, history, mine, theirs } = open();
  mine({ "scenario.a.position": "1" });
  theirs({ "scenario.a.rationale": "Asked for by the agency" });
  history.move("undo");
  expect(draft.fields["scenario.a.position"]).toBe("1");
});
