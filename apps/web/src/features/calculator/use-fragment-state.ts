import { applyPatch, type DraftFields, type DraftPatch, patchBetween } from "@priorwork/domain/plan";
import { useEffect, useState } from "react";
import { EditHistory } from "../editor/edit-history";
import { fromFragment, toFragment } from "./fragment";

/** Browsers refuse more than a few changes of address a second. */
const PAUSE_MS = 350;

type State = {
  fields: DraftFields;
  /** Whether the address holds a link that could not be read. */
  damaged?: boolean;
};

function keepInAddress(opening: DraftFields, show: (state: State) => void) {
  const current = { fields: opening, edited: false, timer: 0 };

  function read() {
    clearTimeout(current.timer);
    const { hash } = location;
    // The skip link moves the focus, and must not lose the calculation.
    if (document.getElementById(hash.slice(1))) history.replaceState(null, "", toFragment(current.fields));
    const fields = location.hash === "" ? opening : fromFragment(location.hash);
    Object.assign(current, { fields: fields ?? opening, edited: false, timer: 0 });
    show({ fields: current.fields, damaged: !fields });
  }

  function write() {
    const fragment = toFragment(current.fields);
    const changed = fragment !== location.hash;
    if (changed) history[current.edited ? "replaceState" : "pushState"](null, "", fragment);
    current.edited = true;
    current.timer = changed ? window.setTimeout(write, PAUSE_MS) : 0;
  }

  function apply(patch: DraftPatch) {
    current.fields = applyPatch(current.fields, patch);
    show({ fields: current.fields });
    if (current.timer === 0) write();
  }

  const edits = new EditHistory(() => current.fields, apply);
  return {
    edits,
    follow: () => {
      read();
      addEventListener("hashchange", read);
      return () => {
        removeEventListener("hashchange", read);
        clearTimeout(current.timer);
      };
    },
    edit: (patch: DraftPatch) => {
      edits.record(patch);
      apply(patch);
    },
    open: (fields: DraftFields) => {
      edits.record(patchBetween(current.fields, fields));
      if (current.timer !== 0) write();
      clearTimeout(current.timer);
      Object.assign(current, { fields, edited: false, timer: 0 });
      history.pushState(null, "", toFragment(fields));
      show({ fields });
    },
  };
}

/**
 * Fields that live in the URL's fragment, which browsers never send to a server. Absent until the page has
 * mounted. Opening an example is a step in the browser's history, and so is a run of edits.
 */
export function useFragmentState(opening: DraftFields) {
  const [state, setState] = useState<State>();
  const [{ follow, ...actions }] = useState(() => keepInAddress(opening, setState));
  useEffect(() => follow(), [follow]);
  return { state, ...actions };
}
