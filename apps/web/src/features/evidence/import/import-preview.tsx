import type { Summaries, SummaryColumns } from "@priorwork/data/preview";
import { countOf } from "@priorwork/data/steps";
import { inFormWords, type Measure } from "@priorwork/domain/plan";
import { figureFields, formatStated } from "@priorwork/domain/wording";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { Columns } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { ListTable, Table } from "@/ui/table";
import styles from "../evidence.module.css";
import { summaryFields } from "./summary-fields";

type PreviewProps = { summaries: Summaries; measure: Measure };

/** Values of the choice that no column's position can be. */
const [UNCHOSEN, NONE] = ["", "none"];

export function ColumnChoices({
  summaries: { columns, columnNames, problems },
  measure,
  onChoose,
}: PreviewProps & { onChoose: (choice: SummaryColumns) => void }) {
  return (
    <Panel title="Its columns" description="A column is taken only where its heading leaves no doubt.">
      <Columns>
        {summaryFields(measure).map(({ name: field, label, optional }) => {
          const problem = problems.find((other) => other.field === field && other.row === undefined);
          const position = columnNames.indexOf(Reflect.get(columns, field));
          const value = position >= 0 ? String(position) : problem ? UNCHOSEN : NONE;
          return (
            <Field key={field} label={label} error={problem?.message}>
              <Select
                value={value}
                onChange={(event) => onChoose({ [field]: columnNames[Number(event.target.value)] ?? null })}
              >
                {value === UNCHOSEN && (
                  <option value={UNCHOSEN} disabled>
                    Choose a column
                  </option>
                )}
                {optional && <option value={NONE}>Not in the table</option>}
                {columnNames.map((name, index) => (
                  <option key={name} value={index}>
                    {name}
                  </option>
                ))}
              </Select>
            </Field>
          );
        })}
      </Columns>
    </Panel>
  );
}

export function RowProblems({ problems, advice }: Pick<Summaries, "problems"> & { advice: string }) {
  const inRows = problems.filter(({ row }) => row !== undefined);
  if (inRows.length === 0) return null;
  return (
    <Panel
      title={`${countOf(inRows.length, "problem")} to correct`}
      description={`${advice} Rows are counted from the top, headings included.`}
      className={styles.faulty}
      flush
    >
      <ListTable label="Problems in the table" columns={["Row", "Column", "Problem"]}>
        {inRows.map(({ row, column, message }, index) => (
          <tr key={index}>
            <td data-fit>{row}</td>
            <th scope="row">{column}</th>
            <td className={styles.reason}>{inFormWords(message)}</td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}

export function RowsRead({ summaries: { sources }, measure }: PreviewProps) {
  if (sources.length === 0) return null;
  const figures = figureFields(measure);
  return (
    <Panel
      title={`${countOf(sources.length, measure.endpoint === "timeToEvent" ? "source" : "row")} read`}
      description="Check the figures against the table."
      flush
    >
      <Table label="Rows read">
        <thead>
          <tr>
            <th scope="col">Row</th>
            <th scope="col">Study</th>
            {figures.map(({ name: field, label }) => (
              <th key={field} scope="col" data-numeric>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {sources.map(({ row, name, registryNumber, citation, figures: arm }) => (
            <tr key={row}>
              <td data-fit>{row}</td>
              <th scope="row">
                {name} <small>{[registryNumber, citation].filter(Boolean).join(" · ")}</small>
              </th>
              {figures.map(({ name: field }) => (
                <td key={field} data-numeric>
                  {[Reflect.get(arm, field)]
                    .flat()
                    .map((figure: number) => formatStated(figure))
                    .join("; ")}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
