import { changeName, nameDraftField } from "@priorwork/domain/audit";
import { Check, CloudOff, LoaderCircle } from "lucide-react";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Facts, Row } from "@/ui/layout";
import { Notice } from "@/ui/status";
import styles from "./analysis.module.css";
import type { DraftSaver, SaverState } from "./draft-saver";

export function SaveState({ saving, failure, clashes }: SaverState) {
  const [Icon, text] = failure
    ? [CloudOff, "Not saved: retrying"]
    : clashes.length > 0
      ? [CloudOff, "Not saved: choose below"]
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

const textInWords = (text: string | null) => (text === null ? "The default" : text || "Empty");

type SaveTroubleProps = {
  draft: SaverState;
  settle: DraftSaver["settle"];
  sources?: Parameters<typeof nameDraftField>[2];
};

/** What keeps edits from being saved: a lost connection, or the same field changed elsewhere. */
export function SaveTrouble({ draft, settle, sources = [] }: SaveTroubleProps) {
  const { failure, clashes } = draft;
  if (failure === undefined && clashes.length === 0) return null;
  return (
    <div className={styles.failure}>
      {failure !== undefined && (
        <Notice tone="danger" role="alert" title="Your latest edits are kept only in this browser">
          {problemsOf(failure)[0]?.message}
        </Notice>
      )}
      {clashes.map(({ field, mine, theirs }) => (
        <Notice
          key={field}
          tone="warning"
          role="alert"
          title={`Changed elsewhere too: ${changeName(nameDraftField(field, draft.fields, sources))}`}
        >
          <Facts
            rows={[
              ["Here", textInWords(mine)],
              ["Saved from elsewhere", textInWords(theirs)],
            ]}
          />
          <Row>
            <Button size="sm" onClick={() => settle(field, "mine")}>
              Keep mine
            </Button>
            <Button size="sm" onClick={() => settle(field, "theirs")}>
              Keep theirs
            </Button>
          </Row>
        </Notice>
      ))}
    </div>
  );
}
