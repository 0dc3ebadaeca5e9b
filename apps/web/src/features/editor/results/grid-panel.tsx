import type { Grid } from "@priorwork/domain/wording";
import { use } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { Footnote } from "@/ui/charts/footnote";
import { tableFormats } from "@/ui/charts/table-files";
import { Panel } from "@/ui/panel";
import { Table } from "@/ui/table";
import styles from "./results.module.css";

/** Over a column of names, and then columns of figures. */
export const FigureHeadings = ({ columns }: Pick<Grid, "columns">) => (
  <thead>
    <tr>
      {columns.map((column, index) => (
        <th key={column} scope="col" data-numeric={index > 0 || undefined}>
          {column}
        </th>
      ))}
    </tr>
  </thead>
);

/** A table of worded figures. `caption` says which data they are of, in its files. */
export function GridPanel({ title, columns, rows, note, caption = "" }: Grid & { caption?: string }) {
  const footnote = use(Footnote);
  const table = () => ({ columns, rows: rows.map((row) => ("group" in row ? [row.group] : row)) });
  const formats = tableFormats(table, { title, description: `${note} ${caption} ${footnote}` });
  return (
    <Panel title={title} aria-label={title} actions={<DownloadMenu title={title} formats={formats} />} flush>
      <div className={styles.grid}>
        <Table label={title}>
          <FigureHeadings columns={columns} />
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {"group" in row ? (
                  <th scope="colgroup" colSpan={columns.length}>
                    {row.group}
                  </th>
                ) : (
                  <>
                    <th scope="row">{row[0]}</th>
                    {row.slice(1).map((cell, column) => (
                      <td key={column} data-numeric>
                        {cell}
                      </td>
                    ))}
                  </>
                )}
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      <p className={styles.caveat}>{note}</p>
    </Panel>
  );
}
