import {
  type DesignView,
  formatChance,
  formatError,
  headlineChances,
  seriesNames,
} from "@priorwork/domain/design";
import { capitalize } from "@priorwork/domain/wording";
import { Help } from "@/ui/help";
import { Row } from "@/ui/layout";
import { Badge } from "@/ui/status";
import styles from "./design.module.css";

/** A design's main figures, each beside the same trial's without borrowing. */
export function Headline({ view }: { view: DesignView }) {
  return (
    <ul className={styles.headline} aria-label="Main figures">
      {headlineChances(view).map((chance) => (
        <li key={chance.name} aria-label={chance.name}>
          <span>
            {chance.name} <Help on={chance.name} />
          </span>
          <Row>
            <strong>{formatChance(chance.own, chance)}</strong>
            {chance.error !== undefined && (
              <span title="Monte Carlo standard error, in percentage points">{formatError(chance)}</span>
            )}
            {chance.shortfall && <Badge tone="warning">{chance.shortfall}</Badge>}
          </Row>
          {chance.without !== undefined && (
            <span>
              {seriesNames(view).without}: <b>{formatChance(chance.without, chance)}</b>
            </span>
          )}
          <small>{capitalize(chance.truth)}</small>
        </li>
      ))}
    </ul>
  );
}
