import type { Cell } from "@priorwork/data/table";
import { capitalize } from "@priorwork/domain/wording";
import { Table } from "@/ui/table";
import styles from "./uploads.module.css";

type CellsTableProps = {
  label: string;
  /** What the numbers count in the user's file. */
  rowUnit: string;
  columns: string[];
  rows: { number: number; cells: Cell[] }[];
  /** Brought to the front and marked. */
  marked?: string | null;
};

/** Rows as they are in a file, each with its place there. */
export function CellsTable({ label, rowUnit, columns, rows, marked }: CellsTableProps) {
  const order = columns
    .map((name, index) => ({
      name,
      index,
      look: {
        "data-marked": name === marked || undefined,
        "data-numeric": rows.some(({ cells }) => typeof cells[index] === "number") || undefined,
      },
    }))
    .toSorted((a, b) => Number(b.name === marked) - Number(a.name === marked));
  return (
    <div className={styles.cells}>
      <Table label={label}>
        <thead>
          <tr>
            <th scope="col">{capitalize(rowUnit)}</th>
            {order.map(({ name, look }) => (
              <th key={name} scope="col" {...look}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ number, cells }) => (
            <tr key={number}>
              <th scope="row">{number}</th>
              {order.map(({ name, index, look }) => (
                <td key={name} {...look}>
                  {(cells[index] ?? "") === "" ? <i>blank</i> : cells[index]}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  );
}
