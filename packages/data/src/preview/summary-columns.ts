import type { EndpointKind } from "@priorwork/stats/schema";
import type { Column } from "../table/types";

const DETAILS = ["name", "citation", "registryNumber"] as const;

export const FIGURES = {
  binary: ["events", "n"],
  count: ["events", "exposure"],
  continuous: ["mean", "sd", "n"],
  effect: ["estimate", "se"],
  timeToEvent: ["start", "events", "exposure"],
} as const satisfies Record<EndpointKind, readonly string[]>;

export type SummaryField = (typeof DETAILS)[number] | (typeof FIGURES)[EndpointKind][number];

/** Which column holds each field. Null says that none does. */
export type SummaryColumns = Partial<Record<SummaryField, string | null>>;

const COUNT_OF = "((n|no|num|number|total) (of )?)?";
const PEOPLE = "(participants|patients|subjects)";

/** How each field is called in a message, and its usual headings once they are reduced to plain words. */
const FIELDS: Record<SummaryField, { words: string; headings: string }> = {
  name: {
    words: "the study's name",
    headings: "(study|trial|source)( name| id| label)?|name|acronym|studlab|(first )?author( and)?( year)?",
  },
  citation: { words: "the citation", headings: "citation|reference|ref|publication|doi" },
  registryNumber: {
    words: "the registry number",
    headings: "(trial )?(registry|registration|nct|eudra ?ct|isrctn)( number| no| id)?",
  },
  start: {
    words: "the start of the interval",
    headings: "(interval |time )?(start|starts|from|begin|begins)( time| at| of (the )?interval)?|t ?start",
  },
  events: {
    words: "the number of events",
    headings: `${COUNT_OF}(${PEOPLE} )?(with (an )?)?(events?|responders|responses|cases)|r|y`,
  },
  n: {
    words: "the number of participants",
    headings: `${COUNT_OF}${PEOPLE}|(total )?n|n total|total|(sample )?size`,
  },
  exposure: {
    words: "the exposure",
    headings:
      "(total )?(exposure( time)?|(person|patient|participant|subject) (time|years?|months?|weeks?|days?))|pys?",
  },
  mean: { words: "the mean", headings: "mean( change)?|average" },
  sd: { words: "the standard deviation", headings: "sd|s d|(standard|std|st) ?(deviation|dev)" },
  estimate: { words: "the estimate", headings: "(treatment )?effect( estimate| size)?|estimate|est|te|yi" },
  se: { words: "the standard error", headings: "se|s e|(standard|std) ?(error|err)|se te|sei" },
};

export const fieldInWords = (field: SummaryField): string => FIELDS[field].words;

/** "No. of events (2)", the second column of that name, becomes "no of events". */
const toWords = (name: string) =>
  name
    .replace(/ \((\d+|n|N)\)$/, "")
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .toLowerCase()
    .replace("#", " number ")
    .replace(/[^\p{L}\p{N}%]+/gu, " ")
    .trim();

const isCalled = (field: SummaryField, column: Column) =>
  new RegExp(`^(${FIELDS[field].headings})$`).test(toWords(column.name));

export type Match = {
  field: SummaryField;
  isRequired: boolean;
  sure: Column | undefined;
  candidates: Column[];
};

/**
 * A column is taken for a field only if it has one of its usual headings and no other column could be meant.
 * "Mean age" or "N analysed" could be, and are offered, but are never taken unasked.
 */
export function matchColumns(all: Column[], endpoint: EndpointKind, chosen: SummaryColumns): Match[] {
  const fields: SummaryField[] = [...DETAILS, ...FIGURES[endpoint]];
  const columns = all.filter(({ name }) => !Object.values(chosen).includes(name));
  const unclaimed = columns.filter((column) => !fields.some((field) => isCalled(field, column)));
  return fields.map((field) => {
    const isFigure = !DETAILS.some((detail) => detail === field);
    // Without a start, each study is one interval.
    const isRequired = (isFigure && field !== "start") || field === "name";
    if (chosen[field] !== undefined)
      return { field, isRequired, sure: all.find(({ name }) => name === chosen[field]), candidates: [] };
    const called = columns.filter((column) => isCalled(field, column));
    const mention = new RegExp(`\\b(${FIELDS[field].headings})\\b`);
    const similar = unclaimed.filter(
      ({ name }) => isFigure && mention.test(toWords(name)) && !/%|percent|rate|proportion/i.test(name),
    );
    const candidates = [...called, ...similar];
    return { field, isRequired, sure: candidates.length === 1 ? called[0] : undefined, candidates };
  });
}
