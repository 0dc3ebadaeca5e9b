import type { ComponentProps } from "react";
import { Select } from "@/ui/inputs";
import { type ColumnChoice, findChoice } from "./columns";

type ColumnSelectProps = Omit<ComponentProps<"select">, "value"> & {
  columns: ColumnChoice[];
  value: string;
  /** What no choice is called. */
  blank?: string;
};

/** Names lead, so that typing one jumps to it however many columns there are. */
export function ColumnSelect({ columns, value, blank = "Choose a column", ...props }: ColumnSelectProps) {
  const chosen = findChoice(columns, value);
  const origins = [...new Set(columns.map(({ origin }) => origin))];
  const optionsFrom = (origin?: string) =>
    columns
      .filter((column) => column.origin === origin)
      .map(({ name, label }, index) => (
        <option key={index} value={name}>
          {label && label !== name ? `${name} · ${label}` : name}
        </option>
      ));
  return (
    <Select value={chosen?.name ?? value} {...props}>
      <option value="">{blank}</option>
      {value && !chosen && <option value={value}>{value} (not found)</option>}
      {origins.length === 1
        ? optionsFrom(origins[0])
        : origins.map((origin) => (
            <optgroup key={origin} label={origin}>
              {optionsFrom(origin)}
            </optgroup>
          ))}
    </Select>
  );
}
