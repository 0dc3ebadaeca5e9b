import { hasCovariates } from "@priorwork/domain/plan";
import { type Display, priorImpliesInWords } from "@priorwork/domain/wording";
import type { Result } from "@priorwork/stats/schema";
import { use } from "react";
import { PreviewContext, useDraft } from "../editor-context";
import styles from "./form.module.css";

type Sentence = (result: Result, display: Display) => string | undefined;

/** What the settings above it imply. While out of date it is hidden but keeps its place, so the form does not jump. */
export function Implied({ say = priorImpliesInWords }: { say?: Sentence }) {
  const preview = use(PreviewContext);
  const { problems, fields } = useDraft();
  const stale = problems.length > 0;
  const sentence = preview && say(preview.result, preview.display);
  const room = say === priorImpliesInWords ? styles.room : undefined;
  if (!sentence) return !preview && room && <div className={room} />;
  return (
    <div className={room}>
      <p className={styles.implied} style={{ visibility: stale ? "hidden" : undefined }}>
        {say === priorImpliesInWords && hasCovariates(fields) && "Before adjustment: "}
        {sentence}
      </p>
    </div>
  );
}
