import { AXIS_NAMES, isSetting } from "@priorwork/domain/wording";
import type { AxisName, VariableRange } from "@priorwork/stats/schema";
import { useSearchParams } from "next/navigation";
import { Field } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { Row } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { changeAddress } from "./address";
import { Computing, Part } from "./layout";
import { MapChart } from "./map-chart";
import styles from "./sensitivity.module.css";
import { type MapRequest, useMap } from "./workers";

type MapSectionProps = Omit<MapRequest, "x" | "y"> & { ranges: VariableRange[]; hypothetical: boolean };

const AXES = [
  ["x", "Across"],
  ["y", "Up"],
] as const;

/** Those in the address, or else the first setting against bias, or against outcomes while they are unknown. */
function chooseAxes({ ranges, hypothetical }: MapSectionProps, address: URLSearchParams) {
  const names = ranges.map(({ vary }) => vary);
  const among = (offered: AxisName[], wanted: (string | null | undefined)[]) =>
    wanted.map((name) => offered.find((each) => each === name)).find(Boolean) ?? offered[0];
  const x = among(names, [address.get("x"), "informativeWeight"]);
  const outcome = ranges.find((range) => !isSetting(range) && range.vary !== x)?.vary;
  const y = among(
    names.filter((name) => name !== x),
    [address.get("y"), hypothetical ? outcome : "bias"],
  );
  return x && y && { x, y };
}

function ComputedMap(request: MapRequest) {
  const { done, problems, isStale } = useMap(request);
  if (problems) {
    return (
      <Notice tone="warning" title="This map could not be computed">
        {problems[0]?.message}
      </Notice>
    );
  }
  if (!done) return <Computing what="the map" />;
  const { analysis, context, caption, x, y } = done.request;
  return (
    <div className={styles.fading} aria-busy={isStale}>
      <MapChart key={x + y} map={done.value} rule={analysis.success ?? []} {...{ context, caption }} />
    </div>
  );
}

export function MapSection(props: MapSectionProps) {
  const { ranges, analysis, context, caption } = props;
  const axes = chooseAxes(props, useSearchParams());
  if (!axes) return null;
  const { x, y } = axes;
  // Choosing what the other axis shows swaps the two.
  const choose = (axis: "x" | "y", name: string) =>
    changeAddress(name === x || name === y ? { x: y, y: x } : { x, y, [axis]: name });
  const controls = AXES.map(([axis, label]) => (
    <Field key={axis} label={label} className={styles.picker}>
      <Select value={axes[axis]} onChange={({ target }) => choose(axis, target.value)}>
        {ranges.map(({ vary }) => (
          <option key={vary} value={vary}>
            {AXIS_NAMES[vary]}
          </option>
        ))}
      </Select>
    </Field>
  ));
  return (
    <Part
      title="Two-way map"
      lead="Where the decision changes as two things vary together."
      actions={<Row>{controls}</Row>}
    >
      <ComputedMap {...{ analysis, x, y, context, caption }} />
    </Part>
  );
}
