import { Ambiguity } from "../table/question";
import type { Job } from "./job";
import { quote, refuse } from "./refuse";

/** The sheet that the user named, or else the only one that `likely` gives. */
export function chooseSheet<Sheet extends { name: string }>(
  sheets: Sheet[],
  noun: "sheet" | "data set",
  job: Job,
  likely: () => Sheet[] = () => sheets,
): Sheet {
  job.sheets = sheets.map(({ name }) => name);
  const wanted = job.options.sheet;
  const found =
    wanted === undefined
      ? likely()
      : sheets.filter(({ name }) => name.toLowerCase() === wanted.toLowerCase());
  const [sheet] = found;
  if (sheet && found.length === 1) {
    job.choices.sheet = sheet.name;
    if (wanted === undefined && sheets.length > 1)
      job.notes.push(`Read the ${noun} ${quote(sheet.name)}, the only visible one that holds a table.`);
    return sheet;
  }
  if (sheets.length === 0) refuse(`The file has no ${noun}s.`);
  const cause = wanted === undefined ? `has several ${noun}s` : `has no ${noun} called ${quote(wanted)}`;
  throw new Ambiguity({
    option: "sheet",
    message: `The file ${cause}. Which ${noun} holds the data?`,
    answers: job.sheets.map((name) => ({ value: name, label: name })),
  });
}
