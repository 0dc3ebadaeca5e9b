import { whoMay } from "@priorwork/domain/access";
import { inList } from "@priorwork/domain/wording";
import { ArrowRight, Circle, CircleCheck } from "lucide-react";
import { ButtonLink } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { nextStepLink } from "./next-step";
import styles from "./overview.module.css";
import type { Overview } from "./types";

export function NextStepPanel({ project, nextStep, targets, cuts }: Overview) {
  const { label, href } = nextStepLink(project.id, nextStep, targets);
  const named = targets.length > 1 ? targets.find(({ id }) => id === nextStep.targetId) : undefined;
  const target = named ?? targets[0];
  const awaited = (nextStep.kind === "review" && target?.awaited) || [];
  const stages = {
    Target: target,
    Evidence: target && target.openSources === 0 && target.usableSources + target.excludedSources > 0,
    Version: target && target.versions > 0 && !target.versionIsOutdated,
    // Once the team is unblinded, a plan that was not locked is no longer something to do.
    ...(project.unblinding && !target?.inForce ? {} : { "Plan locked": target?.inForce }),
    Outcomes: cuts.length > 0,
    Result: target?.headline?.cut,
  };
  return (
    <Panel flush aria-label="Next step">
      <div className={styles.next}>
        <div>
          <Muted>Next step{named && ` for ${named.definition.name}`}</Muted>
          <h2>{nextStep.title}</h2>
          {!nextStep.isMine && (
            <Muted>
              {awaited.length > 0 ? `It waits for ${inList(awaited)}.` : whoMay(nextStep.permission)}
            </Muted>
          )}
        </div>
        {nextStep.isMine && (
          <ButtonLink href={href} variant="primary">
            {label}
            <ArrowRight aria-hidden />
          </ButtonLink>
        )}
      </div>
      <ol className={styles.stages}>
        {Object.entries(stages).map(([stage, done]) => (
          <li key={stage} data-done={Boolean(done)}>
            {done ? <CircleCheck aria-hidden /> : <Circle aria-hidden />}
            {stage}
            <span className="visually-hidden">{done ? ": done" : ": to do"}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
