import type { ChangeGroup } from "@priorwork/domain/scenarios";
import type { ReactNode } from "react";
import { Row } from "@/ui/layout";
import styles from "./scenarios.module.css";

/** Headed lists of sentences. */
export type Account = [heading: string, sentences: string[]][];

/** Beyond this many characters, such as with many sources, a kind of input is only named as fixed. */
const LONGEST_FIXED = 320;

function fixedInWords({ label, changed, fixed }: ChangeGroup): string {
  const all = fixed.join(" ");
  return all.length <= LONGEST_FIXED
    ? all
    : `${label}: ${changed.length > 0 ? "otherwise " : ""}as in the primary analysis.`;
}

export const accountOf = (changes: ChangeGroup[]): Account => [
  ["What changed", changes.flatMap(({ changed }) => changed)],
  ["What stayed fixed", changes.map(fixedInWords).filter(Boolean)],
];

export function ScenarioDetails({ account, actions }: { account: Account; actions?: ReactNode }) {
  return (
    <div className={styles.details}>
      <dl>
        {account
          .filter(([, sentences]) => sentences.length > 0)
          .map(([heading, sentences]) => (
            <div key={heading}>
              <dt data-export="text">{heading}</dt>
              {sentences.map((sentence, index) => (
                <dd key={index} data-export="text">
                  {sentence}
                </dd>
              ))}
            </div>
          ))}
      </dl>
      {actions && <Row>{actions}</Row>}
    </div>
  );
}
