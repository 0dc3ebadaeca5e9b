import type { Blocker } from "@priorwork/domain/review";
import { CircleCheck, CircleDashed } from "lucide-react";
import { projectPath, type TargetPlace, targetPath } from "../shell/paths";
import { OpenThreads } from "./open-threads";
import styles from "./review.module.css";
import type { Review, UnderReview } from "./types";

/** Where a blocker is seen to. */
function pathTo(place: TargetPlace, { kind, sourceId, scenarioId, itemKey }: Blocker): string {
  if (kind === "threads") return projectPath(place.projectId, "discussion");
  if (kind === "informed") return projectPath(place.projectId);
  if (sourceId) return targetPath(place, `evidence/${sourceId}`);
  if (scenarioId) return `#scenario-${scenarioId}`;
  return itemKey ? `#${itemKey}` : targetPath(place, "analysis");
}

/** A line for each item, but one for all the earlier studies, of which there may be dozens. */
function stepsOf(items: Review["items"]) {
  const studies = items.filter(({ kind }) => kind === "harmonization");
  const [first] = studies;
  if (!first || studies.length === 1) return items;
  const left = studies.filter(({ tickedByMe }) => !tickedByMe);
  const title = `Earlier studies: ${studies.length - left.length} of ${studies.length}`;
  return [
    { key: (left[0] ?? first).key, title, tickedByMe: left.length === 0 },
    ...items.filter((item) => !studies.includes(item)),
  ];
}

export function Checklist({ place, version, review: { blockers, items } }: UnderReview) {
  const others = blockers.filter(({ kind }) => kind !== "unticked");
  return (
    <>
      {others.length > 0 && (
        <div className={styles.part}>
          <h3>Before it can be approved</h3>
          <ul className={styles.checklist} aria-label="Before it can be approved">
            {others.map((blocker, index) => (
              <li key={index}>
                <CircleDashed aria-hidden />
                <div>
                  <a href={pathTo(place, blocker)}>{blocker.message}</a>
                  {blocker.kind === "threads" && <OpenThreads version={version} />}
                </div>
              </li>
            ))}
          </ul>
        </div>
      )}
      {others.length < blockers.length && (
        <div className={styles.part}>
          <h3>For you to review</h3>
          <ul className={styles.checklist} aria-label="For you to review">
            {stepsOf(items).map(({ key, title, tickedByMe }) => (
              <li key={key} data-done={tickedByMe}>
                {tickedByMe ? <CircleCheck aria-hidden /> : <CircleDashed aria-hidden />}
                <a href={`#${key}`}>
                  {title}
                  {tickedByMe && <span className="visually-hidden"> (reviewed)</span>}
                </a>
              </li>
            ))}
          </ul>
        </div>
      )}
    </>
  );
}
