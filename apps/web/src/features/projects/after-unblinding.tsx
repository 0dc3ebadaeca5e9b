import { countOf } from "@priorwork/data/steps";
import { ButtonLink } from "@/ui/button";
import { Facts, Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { Changes } from "../audit/changes";
import { projectPath } from "../shell/paths";
import styles from "./overview.module.css";
import { PostHocVersion } from "./post-hoc-version";
import type { Aftermath, Overview } from "./types";

export const AFTER_UNBLINDING = "after-unblinding";

type AfterUnblindingProps = Pick<Overview, "project" | "targets"> & { aftermath: Aftermath };

/** Every decision since the team could know the outcomes, oldest first. */
export function AfterUnblinding({ project, targets, aftermath }: AfterUnblindingProps) {
  const { unblinding, decisions, unshown, tries } = aftermath;
  const trail = `${projectPath(project.id, "audit")}?kind=decisions&from=${unblinding.at.toISOString().slice(0, 10)}`;
  const nameOf = (targetId: string) =>
    targets.length > 1 ? targets.find(({ id }) => id === targetId)?.definition.name : undefined;
  const notes = [
    decisions.length === 0 &&
      "No version has been saved since, and no target, harmonization or outcome has changed.",
    decisions.some((decision) => "number" in decision && decision.isBasePlan) &&
      "Changes are counted from the plan in force.",
    unshown > 0 && `The audit trail has ${countOf(unshown, "earlier decision")} besides.`,
    tries > 0 &&
      `At least ${countOf(tries, "setting")} ${tries === 1 ? "was" : "were"} tried on the outcomes in the live preview.`,
  ].filter(Boolean);
  return (
    <Panel
      flush
      id={AFTER_UNBLINDING}
      title="Decided after unblinding"
      aria-label="Decided after unblinding"
      description={
        <>
          Since <Time at={unblinding.at} />, when {unblinding.reason} ({unblinding.by}).
        </>
      }
      actions={
        <ButtonLink size="sm" href={trail}>
          In the audit trail
        </ButtonLink>
      }
    >
      <ol className={styles.decisions}>
        {decisions.map((decision) =>
          "number" in decision ? (
            <PostHocVersion
              key={`${decision.targetId} ${decision.number}`}
              projectId={project.id}
              version={decision}
              target={nameOf(decision.targetId)}
            />
          ) : (
            <li key={decision.sequence} className={styles.decision}>
              <header>
                <h3>{decision.sentence.replace(/\.$/, "")}</h3>
                <Time at={decision.at} />
              </header>
              {(decision.why || decision.changes.length > 0) && (
                <Facts
                  rows={[
                    ["Change", decision.changes.length > 0 && <Changes changes={decision.changes} />],
                    ["Why", decision.why && `“${decision.why}”`],
                  ]}
                />
              )}
            </li>
          ),
        )}
      </ol>
      <Muted className={styles.decision}>
        {[...notes, "The record cannot show what was done elsewhere."].join(" ")}
      </Muted>
    </Panel>
  );
}
