"use client";

import { Slider as Primitive } from "radix-ui";
import styles from "./slider.module.css";

type SliderProps = {
  label: string;
  value: number;
  onValueChange: (value: number) => void;
  min: number;
  max: number;
  step: number;
  /** What a screen reader says for the value, where the slider's own scale is not the user's. */
  valueText?: string;
  disabled?: boolean;
};

export function Slider({ label, value, onValueChange, valueText, ...range }: SliderProps) {
  return (
    <Primitive.Root
      className={styles.slider}
      value={[value]}
      onValueChange={([next = value]) => onValueChange(next)}
      {...range}
    >
      <Primitive.Track className={styles.track}>
        <Primitive.Range className={styles.range} />
      </Primitive.Track>
      <Primitive.Thumb className={styles.thumb} aria-label={label} aria-valuetext={valueText} />
    </Primitive.Root>
  );
}
