import { countOf } from "@priorwork/data/steps";
import { type Decision, formatProbability } from "@priorwork/stats/schema";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { decisionText } from "../compare/wording";
import { LabelBadge } from "../labels/label-badge";
import { labelIn } from "../labels/of-analysis";
import styles from "./overview.module.css";
import { anchorOf } from "./target-result";
import type { Progress, Standing } from "./types";

function Verdict({ decision: { met, criteria } }: { decision: Decision }) {
  return (
    <>
      <Badge tone={met ? "success" : "neutral"}>{decisionText(met)}</Badge>
      <small>
        {criteria.map(({ posterior, probability }) => formatProbability(posterior, probability)).join(", ")}
      </small>
    </>
  );
}

function Verdicts({ headline }: Progress) {
  if (!headline?.result.decision) {
    return (
      <td colSpan={2}>{!headline ? "No result yet" : headline.cut ? "No rule to judge" : "Prior only"}</td>
    );
  }
  const { decision, noBorrowing, model } = headline.result;
  // A regression that borrows nothing is fitted only once.
  const alone = noBorrowing?.decision ?? (model.borrowing.method === "none" && decision);
  return (
    <>
      <td data-fit>
        <Verdict decision={decision} />
      </td>
      <td data-fit>{alone ? <Verdict decision={alone} /> : "Single arm"}</td>
    </>
  );
}

/** One line for each of several targets, which leads to its panel. */
export function AllTargets({ targets, standings }: { targets: Progress[]; standings?: Standing[] }) {
  const columns = [
    "Target",
    "Label",
    "Verdict",
    "No borrowing",
    ...(standings ? ["After\u00a0unblinding"] : []),
  ];
  return (
    <Panel flush>
      <ListTable label="All targets" columns={columns}>
        {targets.map((target) => {
          const { id, rank, definition, headline } = target;
          const standing = standings?.find(({ targetId }) => targetId === id);
          return (
            <tr key={id}>
              <th scope="row">
                <a href={`#${anchorOf(target)}`}>
                  {rank}. {definition.name}
                </a>
                {headline?.cut && (
                  <small>{`${headline.cut.name}${headline.cut.sealed ? " (sealed)" : ""}${headline.cut.superseded ? ", since corrected" : ""}`}</small>
                )}
              </th>
              <td data-fit>{headline && <LabelBadge label={labelIn(headline.labels)} brief />}</td>
              <Verdicts {...target} />
              {standing && (
                <td data-fit>
                  {standing.versions > 0 ? countOf(standing.versions, "version") : "No version"}
                  {standing.differing > 0 && (
                    <div className={styles.differs}>{standing.differing} with another verdict</div>
                  )}
                </td>
              )}
            </tr>
          );
        })}
      </ListTable>
    </Panel>
  );
}
