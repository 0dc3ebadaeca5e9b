import {
  discrepancyInWords,
  heterogeneityMeaningInWords,
  priorRangeInWords,
} from "@priorwork/domain/wording";
import { use } from "react";
import { PreviewContext, useDraft } from "../editor-context";
import styles from "./form.module.css";

/** What the settings above it imply. While out of date it is hidden but keeps its place, so the form does not jump. */
export function Implied() {
  const preview = use(PreviewContext);
  const stale = useDraft().problems.length > 0;
  if (!preview) return null;
  const { result, display } = preview;
  return (
    <p className={styles.implied} style={{ visibility: stale ? "hidden" : undefined }}>
      {discrepancyInWords(result, display) ??
        heterogeneityMeaningInWords(result, display) ??
        priorRangeInWords(result, display)}
    </p>
  );
}
