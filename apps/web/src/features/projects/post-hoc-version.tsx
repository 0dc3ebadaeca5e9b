import { columnKey, differsFromPlan } from "@priorwork/domain/compare";
import { REVIEW_STATE_LABELS } from "@priorwork/domain/review";
import { axisLabel, inList } from "@priorwork/domain/wording";
import { Disclosure } from "@/ui/disclosure";
import { Facts } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Badge } from "@/ui/status";
import { Time } from "@/ui/time";
import { versionPath } from "../analysis/version-list";
import { comparePath } from "../compare/address";
import { Sentences } from "../compare/sentences";
import { LabelBadge } from "../labels/label-badge";
import { reviewPath } from "../shell/paths";
import styles from "./overview.module.css";
import { resultLine } from "./result-line";
import type { Aftermath } from "./types";

type Version = Extract<Aftermath["decisions"][number], { number: number }>;

const MOST_CHANGES = 5;

function Changed({ changes, lesserChanges }: Version) {
  const more = [...changes.slice(MOST_CHANGES), ...lesserChanges];
  return (
    <>
      <Sentences of={changes.slice(0, MOST_CHANGES)} />
      {more.length > 0 && (
        <Disclosure summary={`Other changes (${more.length})`}>
          <Sentences of={more} />
        </Disclosure>
      )}
    </>
  );
}

function resultInWords({ result }: Version): string {
  if (!result?.primary) return "It has not been run on the outcomes.";
  const { scale, primary, noBorrowing, cutName } = result;
  const alone = noBorrowing ? `\nWithout borrowing: ${resultLine(noBorrowing)}.` : "";
  return `${axisLabel(scale)} on “${cutName}”: ${resultLine(primary)}.${alone}`;
}

type PostHocVersionProps = { projectId: string; version: Version; /** Among several. */ target?: string };

export function PostHocVersion({ projectId, version, target }: PostHocVersionProps) {
  const { targetId, number, base, isBasePlan, by, at, label, reasons, review, result, savedBlind } = version;
  const place = { projectId, targetId };
  const differs = differsFromPlan(version);
  const against = isBasePlan ? "the plan" : `version ${base}`;
  const pair = result &&
    base && {
      cuts: [result.cutKey],
      from: columnKey(base, result.cutKey),
      to: columnKey(number, result.cutKey),
    };
  return (
    <li className={styles.decision} data-differs={differs || undefined}>
      <header>
        <h3>
          {by} saved{" "}
          <Link href={versionPath(place, number, result?.runId)}>
            version {number}
            {target && ` of “${target}”`}
          </Link>
          {savedBlind && " while still blind"}
        </h3>
        <LabelBadge label={label} />
        {differs && <Badge tone="warning">Changes the verdict</Badge>}
        <Time at={at} />
      </header>
      <Facts
        rows={[
          [
            "Change",
            base && (version.changes.length > 0 ? <Changed {...version} /> : `None from ${against}.`),
          ],
          [
            "Why",
            reasons.length > 0 ? (
              <Sentences of={reasons.map((reason) => `“${reason}”`)} />
            ) : (
              "No reason is on record."
            ),
          ],
          ["Result", resultInWords(version)],
          [
            "Review",
            <>
              <Link href={reviewPath(place, number)}>
                {review?.state === "locked"
                  ? `Approved by ${inList(review.approvers)}`
                  : REVIEW_STATE_LABELS[review?.state ?? "notRequested"]}
              </Link>
              {base && (
                <>
                  {" · "}
                  <Link href={comparePath(place, { versions: [base, number], ...pair })}>
                    Compare version {number} with {against}
                  </Link>
                </>
              )}
            </>,
          ],
        ]}
      />
    </li>
  );
}
