import { STEP_LABELS, type StepName } from "@priorwork/data/steps";
import type { ComponentType } from "react";
import { ChangeForm, ConvertForm, DurationForm, TimeUnitForm } from "./column-forms";
import {
  CompositeForm,
  ContinuousForm,
  CountForm,
  IntervalsForm,
  NO_CODING,
  RecodeForm,
  SurvivalForm,
  ThresholdForm,
  WindowForm,
} from "./outcome-forms";
import { JoinForm, RestrictForm, SplitForm } from "./row-forms";
import type { Fields } from "./typed-step";

export const GROUPS = ["Participants", "Outcome", "Follow-up", "New column"] as const;

type Kind = {
  label: string;
  description: string;
  group: (typeof GROUPS)[number];
  Form: ComponentType;
  /** What a new step starts with. Nothing in it is a judgement about the data. */
  blank?: Fields;
};

export const KINDS: Record<StepName, Kind> = {
  restrict: {
    label: STEP_LABELS.restrict,
    description: "Keep the control arm, or those who would be eligible.",
    group: "Participants",
    Form: RestrictForm,
  },
  join: {
    label: STEP_LABELS.join,
    description: "Bring in a second file's columns, such as ADTTE's.",
    group: "Participants",
    Form: JoinForm,
  },
  split: {
    label: STEP_LABELS.split,
    description: "Say which codes are control and which treatment.",
    group: "Participants",
    Form: SplitForm,
    blank: { control: [], treatment: [] },
  },
  recode: {
    label: STEP_LABELS.recode,
    description: "Say what each code of one column means.",
    group: "Outcome",
    Form: RecodeForm,
    blank: NO_CODING,
  },
  composite: {
    label: STEP_LABELS.composite,
    description: "Any or all of several columns' events.",
    group: "Outcome",
    Form: CompositeForm,
    blank: { rule: "any", components: [NO_CODING, NO_CODING] },
  },
  threshold: {
    label: STEP_LABELS.threshold,
    description: "The event is a measurement within bounds.",
    group: "Outcome",
    Form: ThresholdForm,
  },
  continuous: {
    label: STEP_LABELS.continuous,
    description: "The mean and standard deviation of a column.",
    group: "Outcome",
    Form: ContinuousForm,
  },
  count: {
    label: STEP_LABELS.count,
    description: "Sum the events and the time at risk.",
    group: "Outcome",
    Form: CountForm,
  },
  window: {
    label: STEP_LABELS.window,
    description: "Count only the events up to a cutoff.",
    group: "Follow-up",
    Form: WindowForm,
  },
  survival: {
    label: STEP_LABELS.survival,
    description: "Each participant's time, for a survival curve.",
    group: "Follow-up",
    Form: SurvivalForm,
  },
  intervals: {
    label: STEP_LABELS.intervals,
    description: "Keep only events and exposure between cut points.",
    group: "Follow-up",
    Form: IntervalsForm,
    blank: { cuts: [] },
  },
  duration: {
    label: STEP_LABELS.duration,
    description: "The days from one date to another.",
    group: "New column",
    Form: DurationForm,
  },
  timeUnit: {
    label: STEP_LABELS.timeUnit,
    description: "Between hours, days, weeks, months and years.",
    group: "New column",
    Form: TimeUnitForm,
  },
  change: {
    label: STEP_LABELS.change,
    description: "As a difference or a percentage.",
    group: "New column",
    Form: ChangeForm,
    blank: { percent: false },
  },
  convert: {
    label: STEP_LABELS.convert,
    description: "Multiply a measurement, and add to it.",
    group: "New column",
    Form: ConvertForm,
  },
};

export const STEP_NAMES = Object.keys(KINDS) as StepName[];

export const hasGroup = (steps: { step: StepName }[], group: Kind["group"]) =>
  steps.some(({ step }) => KINDS[step].group === group);
