"use client";

import { cutName, type Matrix, type MatrixColumn } from "@priorwork/domain/compare";
import { axisLabel, formatStatedPercent } from "@priorwork/domain/wording";
import { useEffect, useRef } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { tableFormats } from "@/ui/charts/table-files";
import { Segmented } from "@/ui/choices";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { Badge, Notice } from "@/ui/status";
import { Table } from "@/ui/table";
import { versionPath } from "../analysis/version-list";
import { LabelBadge } from "../labels/label-badge";
import type { TargetPlace } from "../shell/paths";
import type { CellView, Choice } from "./address";
import { DecisionSign, MarkSign } from "./matrix-cell";
import { matrixTable } from "./matrix-file";
import { MatrixRows } from "./matrix-rows";
import styles from "./matrix.module.css";
import { RunColumns } from "./run-columns";
import { Sentences } from "./sentences";
import type { ColumnLabels } from "./types";
import { useChoice } from "./use-choice";
import { claimsText, estimateName, labelAt } from "./wording";

/** Beyond this many columns, a cell opens on one figure. */
const ROOMY = 6;
const WIDEST_REM = 18;

type MatrixProps = {
  place: TargetPlace;
  matrix: Matrix;
  title: string;
  choice: Choice;
  mayRun: boolean;
  /** The keys of the columns that are being computed. */
  running: string[];
  labels: ColumnLabels;
};

/** Each run of neighbouring columns that give the same text. */
function spansOf(columns: MatrixColumn[], textOf: (column: MatrixColumn) => string) {
  const spans: { text: string; length: number }[] = [];
  for (const text of columns.map(textOf)) {
    const last = spans.at(-1);
    if (last?.text === text) last.length++;
    else spans.push({ text, length: 1 });
  }
  return spans;
}

function Heading({
  place,
  matrix: { columns, measure },
  choice,
  mayRun,
  running,
  labels,
  show,
}: MatrixProps & { show: CellView }) {
  // Columns under one heading share their data, their rule and their level.
  const spans = spansOf(columns, (column) =>
    [cutName(column.cut), claimsText(column, measure), `${formatStatedPercent(column.level)} interval`]
      .filter(Boolean)
      .join("\n"),
  );
  const roles = { [choice.from ?? ""]: "From", [choice.to ?? ""]: "To" };
  return (
    <thead>
      <tr>
        <th scope="col" rowSpan={2}>
          Scenario
        </th>
        {spans.map(({ text, length }, index) => {
          const [data, ...terms] = text.split("\n");
          return (
            <th key={index} scope="colgroup" colSpan={length}>
              <div className={styles.span}>
                <strong>{data}</strong> {terms.join(" · ")}
              </div>
            </th>
          );
        })}
      </tr>
      <tr>
        {columns.map((column) => (
          <th key={column.key} scope="col">
            <div className={styles.version}>
              <Link
                href={versionPath(place, column.version, column.runId)}
                aria-label={`Version ${column.version}`}
              >
                {show === "all" ? `Version ${column.version}` : `v${column.version}`}
              </Link>
              <LabelBadge label={labelAt(labels, column)} brief />
              {roles[column.key] && <Badge tone="accent">{roles[column.key]}</Badge>}
              {running.includes(column.key)
                ? "Running…"
                : mayRun && !column.runId && column.cut && <RunColumns place={place} columns={[column]} />}
            </div>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Key({ hasRule }: { hasRule: boolean }) {
  return (
    <ul className={styles.key}>
      {hasRule && (
        <>
          <li>
            <span data-met>
              <DecisionSign met />
            </span>
            Rule met
          </li>
          <li>
            <span data-met={false}>
              <DecisionSign met={false} />
            </span>
            Not met
          </li>
          <li>
            <span data-flips />
            Decision flips from the plan, or else from the result before
          </li>
        </>
      )}
      {(["added", "removed", "changed"] as const).map((mark) => (
        <li key={mark}>
          <MarkSign mark={mark} />
          {mark === "changed" ? "Changed, since the version before" : mark === "added" ? "Added" : "Removed"}
        </li>
      ))}
    </ul>
  );
}

export function MatrixPanel(props: MatrixProps) {
  const { place, matrix, title, mayRun, running, labels } = props;
  const { gauge, columns, rows, apart, caveat } = matrix;
  const { choice, choose } = useChoice(place, props.choice);
  const hasRule = columns.some(({ success }) => success.length > 0);
  const isPrior = gauge.quantity === "prior";
  const show = choice.show ?? (columns.length <= ROOMY ? "all" : hasRule ? "probability" : "estimate");
  const views: { value: CellView; label: string }[] = [
    { value: "all", label: "All figures" },
    { value: "estimate", label: "Estimate" },
    ...(hasRule || isPrior
      ? [{ value: "probability" as const, label: isPrior ? "Sample size" : "Probability (%)" }]
      : []),
  ];
  const description = `${axisLabel(gauge.scale)}: ${estimateName(gauge)} and interval${
    isPrior
      ? `, and effective sample size (ESS) by ${gauge.sizeBy}`
      : hasRule
        ? ", and the rule's probability"
        : ""
  }.${caveat ? ` ${caveat}` : ""}`;
  const waiting = columns.filter(({ key, runId, cut }) => !runId && cut && !running.includes(key));
  const reasons = new Set(
    rows.flatMap(({ name, cells }) => cells.flatMap(({ reason }) => (reason ? `${name}: ${reason}` : []))),
  );

  // The latest versions are on the right.
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const scroller = frame.current?.firstElementChild;
    scroller?.scrollTo({ left: scroller.scrollWidth });
  }, [columns.length, show]);

  return (
    <Panel
      aria-label={title}
      title={title}
      description={description}
      flush
      actions={
        <>
          {mayRun && waiting.length > 1 && <RunColumns place={place} columns={waiting} />}
          <Segmented
            aria-label="Figures in each cell"
            options={views}
            value={show}
            onValueChange={(view) => choose({ show: view })}
          />
          <DownloadMenu
            title={title}
            formats={tableFormats(() => matrixTable(matrix, labels), {
              title,
              description: [description, ...apart].join(" "),
            })}
          />
        </>
      }
    >
      {apart.length > 0 && (
        <div className={styles.apart}>
          <Notice tone="warning" title="Not comparable with the results above">
            <Sentences of={apart} />
          </Notice>
        </div>
      )}
      <div
        ref={frame}
        className={styles.matrix}
        data-show={show}
        style={{ maxWidth: `${WIDEST_REM * (columns.length + 1)}rem` }}
      >
        <Table label={title}>
          <Heading {...props} show={show} />
          <MatrixRows {...{ matrix, labels, show }} />
        </Table>
      </div>
      <footer className={styles.footer}>
        <Key hasRule={hasRule} />
        {reasons.size > 0 && <Sentences of={[...reasons]} />}
      </footer>
    </Panel>
  );
}
