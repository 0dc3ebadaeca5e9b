import { Redo2, Undo2 } from "lucide-react";
import { useEffect, useSyncExternalStore } from "react";
import { Button } from "@/ui/button";
import type { EditHistory } from "./edit-history";
import styles from "./editor.module.css";

/** A text field has an undo of its own, and a dialog hides what would change. */
const KEEPS_THE_KEYS = "textarea, input:not([type=checkbox], [type=radio]), [role=dialog]";

function wayOf({ key, ctrlKey, metaKey, shiftKey, altKey, target }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey || (target instanceof Element && target.closest(KEEPS_THE_KEYS)))
    return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key === "y" && ctrlKey ? "redo" : undefined;
}

/** Also listens for their keys, and for whatever ends a step. */
export function UndoButtons({ history }: { history: EditHistory }) {
  const current = () => history.state;
  const { canUndo, canRedo, refused } = useSyncExternalStore(history.subscribe, current, current);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    for (const type of ["pointerdown", "click", "change"]) addEventListener(type, history.endStep, options);
    function onKey(event: KeyboardEvent) {
      if (event.key === "Tab") history.endStep();
      const way = wayOf(event);
      if (!way) return;
      event.preventDefault();
      history.move(way);
    }
    addEventListener("keydown", onKey, options);
    return () => listening.abort();
  }, [history]);

  return (
    <div className={styles.undo}>
      <Button
        variant="ghost"
        aria-label="Undo"
        title="Undo (Ctrl+Z or ⌘Z)"
        aria-disabled={!canUndo || undefined}
        onClick={() => history.move("undo")}
      >
        <Undo2 aria-hidden />
      </Button>
      <Button
        variant="ghost"
        aria-label="Redo"
        title="Redo (Ctrl+Shift+Z or ⇧⌘Z)"
        aria-disabled={!canRedo || undefined}
        onClick={() => history.move("redo")}
      >
        <Redo2 aria-hidden />
      </Button>
      <span aria-live="polite">
        {refused && `Cannot ${refused} that step: it was changed elsewhere since.`}
      </span>
    </div>
  );
}
