import type { Problem, Refusal } from "@priorwork/stats/schema";

/** The first that matches names what a path is of. */
const SUBJECTS: [path: RegExp, subject: string][] = [
  [/^regression\.weighting\.trim/, "The trimming"],
  [/^regression\.(weighting\.)?covariates/, "The covariates"],
  [/^regression\.effectiveDraws/, "The number of effective draws"],
  [/^regression\.(time|exposure)/, "Follow-up"],
  [/^(regression\.)?historical/, "The sources"],
  [/^borrowing\.precision/, "The precision"],
  [/^borrowing\.robust\.informativeWeight\.delta/, "The self-adapting weight's difference"],
  [/^borrowing\.robust\.informativeWeight/, "The informative weight"],
  [/^borrowing\.robust/, "The robust mixture"],
  [/^cut(s|Rule)/, "The cut points"],
  [/^current\.control/, "The control arm's outcomes"],
  [/^current\.treatment/, "The treatment arm's outcomes"],
  [/^current/, "The current outcomes"],
  [/^success/, "The success rule"],
  [/^drift/, "The range of drift"],
  [/^(design|truths|solve|conduct|simulation)/, "The design"],
];

function withSubject({ path, message }: Problem): string {
  const subject = SUBJECTS.find(([pattern]) => pattern.test(path))?.[1] ?? "The model";
  return message.replace(/^Must /, `${subject} must `);
}

/** The engine's paths are those of an analysis file, which nobody in a workspace has written. */
export const refusalInWords = ({ problems }: Refusal): string =>
  [...new Set(problems.map(withSubject))].join(" ");
