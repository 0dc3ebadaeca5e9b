import type { DraftFields } from "@priorwork/domain/plan";
import { SPONDYLITIS_ARMS } from "@priorwork/domain/published";
import { figureAsText } from "@priorwork/domain/records";

type Figures = Record<string, number | number[]>;

export type Preset = { label: string; fields: DraftFields };

function figures(prefix: string, values: Figures): DraftFields {
  return Object.fromEntries(
    Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, figureAsText(value)]),
  );
}

function data(history: Figures[], current: Record<string, Figures>): DraftFields {
  const studies = history.map((study, index) => figures(`history.${index}`, study));
  const arms = Object.entries(current).map(([name, arm]) => figures(`current.${name}`, arm));
  return Object.assign({ synthetic: "yes", "history.count": String(history.length) }, ...studies, ...arms);
}

export const OPENING_EXAMPLE: DraftFields = {
  endpoint: "binary",
  ...data([{ events: 24, n: 120 }], { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } }),
};

export const SPONDYLITIS_CREDIT = "Ankylosing spondylitis, after Baeten et al. (2013).";

const cuts = [6, 12, 24];

/** Worked examples. Every figure is made up, except in the one that is marked as published. */
export const PRESETS: Preset[] = [
  { label: "Binary: a discounted control arm", fields: OPENING_EXAMPLE },
  {
    label: "Binary: a published robust MAP prior",
    fields: {
      endpoint: "binary",
      better: "higher",
      method: "map",
      robust: "yes",
      ...figures("vague.0", { a: 1, b: 1 }),
      ...figures("treatmentPrior.0", { a: 0.5, b: 1 }),
      ...data(SPONDYLITIS_ARMS, { control: { events: 1, n: 6 }, treatment: { events: 14, n: 23 } }),
      synthetic: "no",
      published: "spondylitis",
    },
  },
  {
    label: "Binary: a self-adapting weight",
    fields: { ...OPENING_EXAMPLE, method: "pooled", robust: "yes", weightRule: "selfAdapting" },
  },
  {
    label: "Binary: a single-arm trial",
    fields: {
      endpoint: "binary",
      better: "higher",
      method: "commensurate",
      ...data(
        [
          { events: 31, n: 150 },
          { events: 19, n: 104 },
        ],
        { treatment: { events: 24, n: 60 } },
      ),
    },
  },
  {
    label: "Count: an unknown precision",
    fields: {
      endpoint: "count",
      unit: "patient-years",
      contrast: "ratio",
      method: "commensurate",
      precisionKind: "gamma",
      ...data(
        [
          { events: 212, exposure: 180 },
          { events: 131, exposure: 118 },
        ],
        {
          control: { events: 71, exposure: 58 },
          treatment: { events: 98, exposure: 116 },
        },
      ),
    },
  },
  {
    label: "Count: a normalized power prior",
    fields: {
      endpoint: "count",
      unit: "patient-years",
      contrast: "ratio",
      method: "normalizedPower",
      ...data([{ events: 340, exposure: 300 }], {
        control: { events: 92, exposure: 60 },
        treatment: { events: 118, exposure: 120 },
      }),
    },
  },
  {
    label: "Continuous: a robust power prior",
    fields: {
      endpoint: "continuous",
      unit: "mmHg",
      robust: "yes",
      ...data(
        [
          { mean: -4.1, sd: 11.5, n: 140 },
          { mean: -3.2, sd: 12.3, n: 95 },
        ],
        {
          control: { mean: -4.9, sd: 12, n: 40 },
          treatment: { mean: -8.6, sd: 11.4, n: 80 },
        },
      ),
    },
  },
  {
    label: "Time to event: a robust power prior",
    fields: {
      endpoint: "timeToEvent",
      unit: "months",
      robust: "yes",
      ...data(
        [
          { cuts, events: [60, 35, 37, 13], exposure: [1008, 715, 930, 420] },
          { cuts, events: [47, 24, 30, 8], exposure: [748, 530, 690, 290] },
        ],
        {
          control: { cuts, events: [19, 10, 11, 3], exposure: [300, 212, 275, 110] },
          treatment: { cuts, events: [25, 17, 20, 7], exposure: [642, 515, 770, 380] },
        },
      ),
    },
  },
  {
    label: "Effect: what a precision implies",
    fields: {
      endpoint: "effect",
      unit: "percentage points",
      better: "higher",
      method: "commensurate",
      precision: "0.04",
      tolerances: "5",
      "planned.se": "4",
      ...data([{ estimate: 8, se: 3 }], {}),
    },
  },
  {
    label: "Effect: a robust mixture in conflict",
    fields: {
      endpoint: "effect",
      unit: "points",
      better: "higher",
      method: "pooled",
      robust: "yes",
      informativeWeight: "0.5",
      referenceSd: "10",
      "vague.0.mean": "10",
      "success.0.bound": "12",
      ...data([{ estimate: 10, se: 0.5 }], { effect: { estimate: 14, se: 1 } }),
    },
  },
];
