import { discrepancyInWords, priorRangeInWords } from "@priorwork/domain/wording";
import { use } from "react";
import { PreviewContext } from "../editor-context";
import styles from "./form.module.css";

/** What the settings above it imply, right beside them. */
export function Implied() {
  const preview = use(PreviewContext);
  return (
    <p className={styles.implied}>
      {preview
        ? (discrepancyInWords(preview.result, preview.display) ??
          priorRangeInWords(preview.result, preview.display))
        : "What this prior implies appears here once the settings are complete."}
    </p>
  );
}
