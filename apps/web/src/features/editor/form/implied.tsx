import { hasCovariates } from "@priorwork/domain/plan";
import {
  discrepancyInWords,
  type Display,
  heterogeneityMeaningInWords,
  priorRangeInWords,
} from "@priorwork/domain/wording";
import type { Result } from "@priorwork/stats/schema";
import { use } from "react";
import { PreviewContext, useDraft } from "../editor-context";
import styles from "./form.module.css";

type Sentence = (result: Result, display: Display) => string | undefined;

const ofMethod: Sentence = (result, display) =>
  discrepancyInWords(result, display) ??
  heterogeneityMeaningInWords(result, display) ??
  priorRangeInWords(result, display);

/** What the settings above it imply. While out of date it is hidden but keeps its place, so the form does not jump. */
export function Implied({ say = ofMethod }: { say?: Sentence }) {
  const preview = use(PreviewContext);
  const { problems, fields } = useDraft();
  const stale = problems.length > 0;
  const sentence = preview && say(preview.result, preview.display);
  const room = say === ofMethod ? styles.room : undefined;
  if (!sentence) return !preview && room && <div className={room} />;
  return (
<div className={room}>
    <p className={styles.implied} style={{ visibility: stale ? "hidden" : undefined }}>
      {say === ofMethod && hasCovariates(fields) && "Before adjustment: "}
      {sentence}
    </p></div>
  );
}
