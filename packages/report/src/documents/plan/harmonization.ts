import type { Harmonization } from "@priorwork/domain/harmonization";
import { POCOCK } from "@priorwork/domain/methods/accounts";
import {
  CHECK_LABELS,
  checksFor,
  EXCLUSIVE_AND_EXHAUSTIVE,
  POCOCK_ANSWER_LABELS,
  POCOCK_CRITERIA,
  POCOCK_LABELS,
  VERDICT_LABELS,
} from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import { paragraph, reference, type Row, section, steps, table, text } from "../../model";
import { cite } from "../shared/citations";
import { derivationBlocks } from "../shared/derivation";
import { columns } from "../shared/words";
import type { PlanSnapshot, Version } from "../snapshot";

function findingRows({ findings, pocock = {} }: Harmonization, { context }: Version): Row[] {
  const checks = checksFor(context.measure.endpoint).flatMap((check) => {
    const { verdict, evidence = "", step } = findings[check] ?? {};
    if (!verdict && !evidence) return [];
    const resolved = typeof step === "number" ? `; resolved by step ${step + 1}` : "";
    return [
      [CHECK_LABELS[check].label, (verdict ? VERDICT_LABELS[verdict] : "No finding") + resolved, evidence],
    ];
  });
  const criteria = POCOCK_CRITERIA.flatMap((criterion) => {
    const given = pocock[criterion];
    const name = text`${POCOCK_LABELS[criterion].label} ${cite(POCOCK)}`;
    return given ? [[name, POCOCK_ANSWER_LABELS[given.answer], given.note]] : [];
  });
  return [...checks, ...criteria];
}

const summarySteps = (harmonization: Harmonization, { context: { measure } }: Version) =>
  harmonization.steps.map(({ step, before, after }) => {
    const change = `${before ? `from ${armInWords(before, measure)} to` : "giving"} ${armInWords(after, measure)}`;
    return step === "reverseCoding"
      ? `The coding is reversed, ${change}. ${EXCLUSIVE_AND_EXHAUSTIVE}`
      : `A published breakdown takes the place of the whole study's figures, ${change}.`;
  });

export function harmonizationSection({ version }: PlanSnapshot) {
  const assessed = version.sources.flatMap(({ name, harmonization }) =>
    harmonization ? { name, harmonization } : [],
  );
  // Sources whose findings are the same, word for word, share their rows.
  const alike = new Map<string, { names: string[]; own: Row[] }>();
  for (const { name, harmonization } of assessed) {
    const own = findingRows(harmonization, version);
    const key = JSON.stringify(own);
    if (own.length > 0) alike.set(key, { names: [...(alike.get(key)?.names ?? []), name], own });
  }
  const rows = [...alike.values()].flatMap(({ names, own }): Row[] => [{ group: names.join("; ") }, ...own]);
  if (rows.length === 0) return undefined;
  const changed = assessed.filter(
    ({ harmonization }) => harmonization.records || harmonization.steps.length > 0,
  );
  return section(
    "Harmonization",
    paragraph(
      text`A source can enter the model only once it has been found to measure what the estimand does. No
      discount makes up for a different endpoint, coding or window. ${reference("findings")} gives each finding
      with its evidence. `,
      changed.length === 0 && "Every source's figures are used as they were entered.",
    ),
    table({
      id: "findings",
      caption: "Harmonization findings",
      columns: columns("Check", "Finding", "Evidence"),
      rows,
    }),
    changed.map(({ name, harmonization }) =>
      section(
        `Steps for ${name}`,
        harmonization.records
          ? derivationBlocks(harmonization.records, name)
          : steps(summarySteps(harmonization, version)),
      ),
    ),
  );
}
