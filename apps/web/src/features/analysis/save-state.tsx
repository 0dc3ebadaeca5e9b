import { Check, CloudOff, LoaderCircle } from "lucide-react";
import styles from "./analysis.module.css";
import type { SaverState } from "./draft-saver";

export function SaveState({ saving, failure }: Omit<SaverState, "fields">) {
  const [Icon, text] = failure
    ? [CloudOff, "Not saved: retrying"]
    : saving
      ? [LoaderCircle, "Saving…"]
      : [Check, "Draft saved"];
  return (
    <output className={styles.saveState} data-failing={Boolean(failure)}>
      <Icon aria-hidden />
      {text}
    </output>
  );
}
