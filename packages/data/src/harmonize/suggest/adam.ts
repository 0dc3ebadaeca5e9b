// What the standard names of an ADaM data set imply.
import { asked, codesOf, keeping, named, type Seen, type Suggestion } from "./suggestion";

const POPULATION_FLAGS = ["SAFFL", "ITTFL", "FASFL", "PPROTFL", "EFFFL", "RANDFL"];

function oneValueOf(column: Seen | undefined, title: string, why: string): Suggestion[] {
  const codes = codesOf(column);
  if (!column || codes.length < 2) return [];
  return [{ title, why, alternatives: codes.map((code) => keeping(column, code)) }];
}

/** A flag that every row has would leave nobody out. */
const flagged = (columns: Seen[], names: string[]) =>
  names.flatMap((name) => {
    const flag = named(columns, name);
    const codes = codesOf(flag);
    return flag && codes.includes("Y") && (codes.length > 1 || flag.missing) ? keeping(flag, "Y") : [];
  });

export const analysedRows = (columns: Seen[]): Suggestion[] => [
  ...oneValueOf(named(columns, "PARAMCD"), "Parameter", "The file has rows for each. Keep the target's."),
  ...oneValueOf(named(columns, "AVISIT"), "Visit", "The file has rows for each. Keep the target's."),
  ...asked({
    title: "Analysis records",
    why: "This flag marks the one record that is analysed.",
    alternatives: flagged(columns, ["ANL01FL"]),
    isLikely: true,
  }),
  ...asked({
    title: "Analysis population",
    why: "Each flag marks one with Y.",
    alternatives: flagged(columns, POPULATION_FLAGS),
    otherwise: "Every row",
  }),
];

export function censoring(columns: Seen[]): Suggestion | undefined {
  const column = named(columns, "CNSR");
  const codes = codesOf(column);
  // Outside ADaM, as in a file with no AVAL, the name binds nobody.
  if (!column || !named(columns, "AVAL") || !codes.every((code) => /^\d+$/.test(String(code))))
    return undefined;
  const { name } = column;
  const nonEvent = [...new Set([1, ...codes.map(Number)])].filter((code) => code > 0).sort((a, b) => a - b);
  const why = `In ADaM, ${name} = 0 is the event, and 1 or more is censored.`;
  const step = { step: "recode" as const, column: name, event: [0], nonEvent, reason: why };
  return { title: "Event", why, alternatives: [{ label: `${name} is 0`, steps: [step] }], isLikely: true };
}

export const measurement = (columns: Seen[]): Suggestion[] =>
  asked({
    title: "Measurement",
    why: "In ADaM, AVAL is the value, CHG its change from baseline and PCHG its percent change.",
    alternatives: (named(columns, "CNSR") ? [] : ["AVAL", "CHG", "PCHG"]).flatMap((wanted) => {
      const name = named(columns, wanted)?.name;
      return name ? { label: name, steps: [{ step: "continuous" as const, column: name }] } : [];
    }),
  });
