"use client";

import { useState } from "react";
import { FieldError } from "@/ui/field";
import { Select } from "@/ui/inputs";
import { Columns, Stack } from "@/ui/layout";
import { findChoice } from "./columns";
import { NumberControl } from "./controls";
import { useStep } from "./step-context";
import styles from "./steps.module.css";
import { asText } from "./typed-step";

const SIDES = {
  Lower: { min: "At least", above: "Above" },
  Upper: { max: "At most", below: "Below" },
};

export const NO_BOUNDS = { min: undefined, above: undefined, max: undefined, below: undefined };

function Bound({ side }: { side: keyof typeof SIDES }) {
  const { values, change, columns } = useStep();
  const kinds = Object.entries(SIDES[side]);
  const [picked, setPicked] = useState(side === "Lower" ? "min" : "max");
  const field = kinds.find(([name]) => name in values)?.[0] ?? picked;
  const isDate = findChoice(columns, asText(values.column))?.type.startsWith("date");
  return (
    <div className={styles.bound}>
      <Select
        aria-label={`${side} comparison`}
        value={field}
        onChange={({ target }) => {
          setPicked(target.value);
          change({ [field]: undefined, [target.value]: values[field] });
        }}
      >
        {kinds.map(([name, label]) => (
          <option key={name} value={name}>
            {label}
          </option>
        ))}
      </Select>
      <NumberControl
        field={field}
        label={`${side} bound`}
        hideLabel
        placeholder={isDate ? "YYYY-MM-DD" : "No limit"}
      />
    </div>
  );
}

export function BoundsControl() {
  const { errorAt } = useStep();
  return (
    <Stack gap={1}>
      <Columns>
        <Bound side="Lower" />
        <Bound side="Upper" />
      </Columns>
      <FieldError error={errorAt("") && "Give at least one bound."} />
    </Stack>
  );
}
