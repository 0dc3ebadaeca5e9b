"use client";

import type { Balance as Line } from "@priorwork/data/steps";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import type { RouterOutputs } from "@/server/router";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { BalancePlot, characteristicOf, formatDifference } from "./balance-plot";
import styles from "./evidence.module.css";

type BalanceData = RouterOutputs["sources"]["balance"];

const sizeOf = (line?: Line) => Math.abs(line?.difference ?? 0);
const widest = (lines: Line[]) =>
  lines.filter(({ difference }) => difference !== null).toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];

function originOf({ current }: BalanceData): string {
  if (!current?.cut) return "as typed";
  const { name, passed } = current.cut;
  if (passed.length === 0) return name;
  const origin = `everyone in ${name}, as a custodian passed on`;
  return passed.length < current.baseline.length
    ? `${passed.join(", ")}: ${origin}; the rest as typed`
    : origin;
}

function whatIsMissing({ current, sources }: BalanceData): string {
  if (current) {
    return "No source has baseline characteristics yet. Enter them on a source's page, or pick the columns beside its file's steps.";
  }
  const next = sources.length > 0 ? "" : ", then each source's on its own page";
  return `To see whether the participants are alike, enter the current trial's baseline characteristics${next}. A custodian can also pass them on from a sealed cut.`;
}

/** One source at a time against the current trial. `action` leads to the current trial's figures. */
export function Balance({ balance, action }: { balance: BalanceData; action: ReactNode }) {
  const chosen = useSearchParams().get("balance");
  const sources = balance.current ? balance.sources : [];
  const shown = sources.find(({ id }) => id === chosen) ?? sources[0];
  if (!shown) {
    return (
      <Panel id="balance" title="Baseline balance" actions={action}>
        <Muted>{whatIsMissing(balance)}</Muted>
      </Panel>
    );
  }
  const reach = Math.max(...sources.map(({ lines }) => sizeOf(widest(lines))));
  return (
    <div id="balance" className={styles.balance}>
      <BalancePlot
        comparison={`${shown.name} minus the current trial (${originOf(balance)})`}
        lines={shown.lines}
        reach={reach}
      />
      <Panel title="Largest differences" flush>
        <div role="radiogroup" aria-label="Source in the balance plot" className={styles.compared}>
          {sources.map(({ id, name, lines }) => {
            const line = widest(lines);
            return (
              <label key={id}>
                <input
                  type="radio"
                  name="balance"
                  checked={id === shown.id}
                  onChange={() => history.replaceState(null, "", `?balance=${id}`)}
                />
                <span>
                  {name} <small>{line ? characteristicOf(line) : "No characteristic in common"}</small>
                </span>
                <span data-numeric>
                  {typeof line?.difference === "number" && formatDifference(line.difference)}
                </span>
              </label>
            );
          })}
        </div>
        {action && <div className={styles.preamble}>{action}</div>}
      </Panel>
    </div>
  );
}
