import { type Details, detailsOf } from "@priorwork/domain/audit";
import { Disclosure } from "@/ui/disclosure";
import { Facts } from "@/ui/layout";
import { Time } from "@/ui/time";
import styles from "./audit.module.css";
import { Changes } from "./changes";
import type { TrailEvent } from "./trail-api";

const MOST_SHOWN = { changes: 3, characters: 240 };

const isBrief = (changes: Details["changes"]) =>
  changes.length <= MOST_SHOWN.changes &&
  changes.flatMap(({ from, to }) => [from, to]).join("").length <= MOST_SHOWN.characters;

/** Who did what, why, and from what to what. Long changes and the hashes are a click away. */
export function EventRow({ sequence, createdAt, sentence, content, hash }: TrailEvent) {
  const { type, why, changes, subjectHash } = detailsOf(content);
  const brief = isBrief(changes);
  return (
    <tr data-unblinding={type === "project.unblinded" || undefined}>
      <td data-numeric data-fit>
        {sequence}
      </td>
      <td data-fit>
        <Time at={new Date(createdAt)} seconds />
      </td>
      <td>
        <Disclosure summary={sentence}>
          {!brief && <Changes changes={changes} />}
          <Facts
            rows={[
              ["Content's hash", subjectHash && <code key="">{subjectHash}</code>],
              ["Event's hash", <code key="">{hash}</code>],
            ]}
          />
        </Disclosure>
        {brief && <Changes changes={changes} />}
        {why && <p className={styles.why}>Why: {why}</p>}
      </td>
    </tr>
  );
}
