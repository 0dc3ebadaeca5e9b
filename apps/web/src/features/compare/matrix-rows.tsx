import type { Matrix, MatrixColumn } from "@priorwork/domain/compare";
import { PRIMARY_ID } from "@priorwork/domain/scenarios";
import { isPlanned } from "../labels/wording";
import type { CellView } from "./address";
import { Cell } from "./matrix-cell";
import styles from "./matrix.module.css";
import type { ColumnLabels } from "./types";
import { labelAt } from "./wording";

type MatrixRowsProps = { matrix: Matrix; labels: ColumnLabels; show: CellView };

/** Beside a plan, the scenarios that are post hoc wherever they appear come last, under a heading. */
export function MatrixRows({ matrix: { columns, rows }, labels, show }: MatrixRowsProps) {
  function ownLabel(column: MatrixColumn, id: string) {
    const label = labelAt(labels, column, id);
    return label.kind === labelAt(labels, column).kind ? undefined : label;
  }
  const isPostHocOnly = ({ id, cells }: Matrix["rows"][number]) =>
    id !== PRIMARY_ID &&
    columns.every(
      (column, index) => !cells[index]?.planned || labelAt(labels, column, id).kind === "postHoc",
    );
  const hasPlan = columns.some((column) => isPlanned(labelAt(labels, column, PRIMARY_ID)));
  const postHoc = hasPlan ? rows.filter(isPostHocOnly) : [];
  const lineOf = ({ id, name, cells }: Matrix["rows"][number]) => (
    <tr key={id}>
      <th scope="row">{name}</th>
      {columns.map(
        (column, index) =>
          cells[index] && (
            <Cell key={column.key} cell={cells[index]} label={ownLabel(column, id)} {...{ column, show }} />
          ),
      )}
    </tr>
  );

  return (
    <>
      <tbody>{rows.filter((row) => !postHoc.includes(row)).map(lineOf)}</tbody>
      {postHoc.length > 0 && (
        <tbody>
          <tr className={styles.postHoc}>
            <th scope="rowgroup">Post hoc scenarios</th>
            <td colSpan={columns.length}>Not planned</td>
          </tr>
          {postHoc.map(lineOf)}
        </tbody>
      )}
    </>
  );
}
