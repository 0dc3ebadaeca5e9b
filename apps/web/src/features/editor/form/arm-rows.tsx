import { figureFields } from "@priorwork/domain/wording";
import { Row, Stack } from "@/ui/layout";
import { INTERVAL_FIELDS } from "../../evidence/interval-rows";
import { IntervalTable } from "../../evidence/interval-table";
import { useDraft } from "../editor-context";
import { RemoveButton } from "./controls";
import styles from "./form.module.css";
import { NumberRows } from "./number-rows";

type ArmRow = { prefix: string; name: string; onRemove?: () => void };

function ArmByInterval({ prefix, name, onRemove }: ArmRow) {
  const { context, fields, problems, onChange, readOnly } = useDraft();
  const underPrefix = (lists: Record<string, string>) =>
    Object.fromEntries(Object.entries(lists).map(([list, text]) => [`${prefix}.${list}`, text]));
  return (
    <Stack gap={1}>
      <Row>
        <span className={styles.rowName}>{name}</span>
        {onRemove && <RemoveButton what={name.toLowerCase()} onClick={onRemove} />}
      </Row>
      <IntervalTable
        label={name}
        unit={context.measure.unit}
        readOnly={readOnly}
        values={Object.fromEntries(INTERVAL_FIELDS.map((list) => [list, fields[`${prefix}.${list}`]]))}
        errorAt={(list) => problems.find(({ field }) => field === `${prefix}.${list}`)?.message}
        onChange={(lists) => onChange(underPrefix(lists))}
      />
    </Stack>
  );
}

/** The figures of some arms or studies: a row for each, or for a time to event a table for each. */
export function ArmRows({ rows }: { rows: ArmRow[] }) {
  const { measure } = useDraft().context;
  if (measure.endpoint !== "timeToEvent") return <NumberRows columns={figureFields(measure)} rows={rows} />;
  return rows.map((row) => <ArmByInterval key={row.prefix} {...row} />);
}
