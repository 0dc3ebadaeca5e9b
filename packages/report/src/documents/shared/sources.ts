import { STATUS_LABELS } from "@priorwork/domain/harmonization";
import { DECISION_LABELS } from "@priorwork/domain/records";
import { armInWords } from "@priorwork/domain/wording";
import { strong, table, type Text } from "../../model";
import type { Source, Version } from "../snapshot";
import { columns } from "./words";

const named = ({ name, citation, registryNumber }: Source): Text => [
  strong(name),
  ...[citation, registryNumber].filter(Boolean).map((line) => `\n${line}`),
];

export function usedTable({ sources, plan, context }: Version) {
  const rows = plan.sourceIds.flatMap((id) => {
    const source = sources.find((each) => each.id === id);
    if (source?.standing.status !== "usable") return [];
    const { figures, decision } = source.standing;
    return [
      [
        named(source),
        armInWords(figures, context.measure),
        DECISION_LABELS[decision].label,
        source.harmonization?.reason ?? "",
      ],
    ];
  });
  const notes = [
    context.measure.endpoint === "binary" && "Figures are events among participants.",
    plan.model.regression?.historicalArms === "both" &&
      "Each source's figures are of its controls. Its treated participants are borrowed too.",
  ];
  return (
    rows.length > 0 &&
    table({
      caption: "Sources that the primary analysis borrows from",
      columns: columns("Source", "Harmonized figures", "Decision", "Reason"),
      rows,
      note: notes.filter(Boolean).join(" ") || undefined,
    })
  );
}

export function unusedTable({ sources, plan }: Version) {
  const rows = sources
    .filter(({ id }) => !plan.sourceIds.includes(id))
    .map((source) => {
      const { id, standing } = source;
      if (standing.status !== "usable")
        return [named(source), STATUS_LABELS[standing.status], standing.reason];
      const uses = plan.scenarios.some(({ sourceIds }) => sourceIds.includes(id));
      return [
        named(source),
        uses ? "Usable; in a scenario only" : "Usable, but not used",
        "No reason is on record.",
      ];
    });
  return (
    rows.length > 0 &&
    table({
      caption: "Sources that were considered, and that the primary analysis does not use",
      columns: columns("Source", "Standing", "Reason"),
      rows,
    })
  );
}
