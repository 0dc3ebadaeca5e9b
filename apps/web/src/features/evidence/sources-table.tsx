import { CHECK_LABELS, checksFor, DECISION_LABELS } from "@priorwork/domain/records";
import { Link } from "@/ui/link";
import { ListTable } from "@/ui/table";
import type { Target } from "../shell/load";
import { type TargetPlace, targetPath } from "../shell/paths";
import styles from "./evidence.module.css";
import { StandingBadge, VerdictMark } from "./marks";
import type { Source } from "./source-entry";

export function SourceName({ source, place }: { source: Source; place: TargetPlace }) {
  return (
    <th scope="row" className={styles.name}>
      <Link href={targetPath(place, `evidence/${source.id}`)}>{source.name}</Link>{" "}
      <small>{source.registryNumber}</small>
    </th>
  );
}

export function SourcesTable({
  sources,
  target,
  place,
}: {
  sources: Source[];
  target: Target;
  place: TargetPlace;
}) {
  const checks = checksFor(target.definition.endpoint);
  return (
    <ListTable
      label="Sources by check"
      columns={["Source", ...checks.map((check) => CHECK_LABELS[check].label), "Standing"]}
    >
      {sources.map((source) => {
        const { harmonization, standing } = source;
        const findings = harmonization?.targetHash === target.substanceHash ? harmonization.findings : {};
        return (
          <tr key={source.id}>
            <SourceName source={source} place={place} />
            {checks.map((check) => (
              <td key={check}>
                <VerdictMark {...findings[check]} />
              </td>
            ))}
            <td data-fit>
              <StandingBadge standing={standing} />
              {standing.status === "usable" && standing.decision !== "borrow" && (
                <small>{DECISION_LABELS[standing.decision].label}</small>
              )}
            </td>
          </tr>
        );
      })}
    </ListTable>
  );
}
