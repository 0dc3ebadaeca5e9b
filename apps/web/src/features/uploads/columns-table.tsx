"use client";

import type { ColumnPreview } from "@priorwork/data/preview";
import { memo, useState } from "react";
import { TextInput } from "@/ui/inputs";
import { Muted, Stack } from "@/ui/layout";
import { Table } from "@/ui/table";
import { rangeInWords, TYPE_LABELS } from "./column-words";
import { formatCount } from "./file-words";
import styles from "./uploads.module.css";

export const FEW_COLUMNS = 10;
const SHOWN_VALUES = 5;

function Values({ column }: { column: ColumnPreview }) {
  const more = column.distinct - SHOWN_VALUES;
  const range = more > 0 && rangeInWords(column);
  if (range) return range;
  return (
    <ul className={styles.values}>
      {column.values.slice(0, SHOWN_VALUES).map(({ value, count }) => (
        <li key={value}>
          <span>{value}</span> <i>×{formatCount(count)}</i>
        </li>
      ))}
      {more > 0 && (
        <li data-more>
          <i>and {formatCount(more)} more</i>
        </li>
      )}
    </ul>
  );
}

/** Memoized, since it stays on the page while the steps are typed, and can have thousands of rows. */
export const ColumnsTable = memo(function ColumnsTable({
  label,
  columns,
}: {
  label: string;
  columns: ColumnPreview[];
}) {
  const [search, setSearch] = useState("");
  const sought = search.trim().toLowerCase();
  const found = columns.filter((column) => `${column.name} ${column.label}`.toLowerCase().includes(sought));
  return (
    <Stack gap={2}>
      {columns.length > FEW_COLUMNS && (
        <TextInput
          type="search"
          aria-label="Find a column"
          placeholder="Find a column by name or label"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <div className={styles.columns}>
        <Table label={label}>
          <thead>
            <tr>
              <th scope="col">Column</th>
              <th scope="col">Type</th>
              <th scope="col" data-numeric>
                Distinct
              </th>
              <th scope="col" data-numeric>
                Missing
              </th>
              <th scope="col">Values</th>
            </tr>
          </thead>
          <tbody>
            {found.map((column) => (
              <tr key={column.name}>
                <th scope="row">
                  {column.name} <small>{column.label}</small>
                </th>
                <td>{TYPE_LABELS[column.type]}</td>
                <td data-numeric>{formatCount(column.distinct)}</td>
                <td data-numeric>
                  {column.missing > 0 ? <strong>{formatCount(column.missing)}</strong> : <i>0</i>}
                </td>
                <td>
                  <Values column={column} />
                </td>
              </tr>
            ))}
          </tbody>
        </Table>
      </div>
      {found.length === 0 && <Muted>No column matches.</Muted>}
    </Stack>
  );
});
