import { baselineColumns, stepInWords, stepTitle } from "@priorwork/data/steps";
import { type Derivation, sharpRateChanges } from "@priorwork/domain/harmonization";
import { armInWords } from "@priorwork/domain/wording";
import { exposureUnitOf, stagesOf } from "../../charts/flow-stages";
import { bullets, code, type Definition, definitions, figure, steps } from "../../model";
import { stated } from "./words";

/** How figures came from files: the files, the steps and the participant flow. */
export function derivationBlocks(records: Derivation, of: string) {
  const { files, flow, statements, warnings, matches = [] } = records;
  const cautions = new Set([...warnings, ...sharpRateChanges(flow)].map(({ message }) => message));
  return [
    definitions([
      ...files.map(({ name, hash }): Definition => ["File", [`${name}\nSHA-256 `, code(hash)]]),
      ...stated([
        [
          "Analysis set",
          matches
            .map(
              ({ criterion, column }) => `${criterion}: ${column ? `by ${column}` : "everyone in the file"}`,
            )
            .join("\n"),
        ],
        ["Confirmed as controls", records.allControls],
        ["Baseline columns", baselineColumns(records.characteristics).join("\n")],
        ["Published figures", statements.published && armInWords(statements.published, { unit: "" })],
        ["Why the file differs", statements.discrepancy],
        ["Why no identifier is needed", statements.whyNoParticipant],
        ["Why these are different people", Object.values(statements.distinctFrom).join("\n")],
      ]),
    ]),
    steps(records.steps.map((step) => stepInWords(step) + (step.reason ? ` Reason: ${step.reason}` : ""))),
    flow.length > 0 &&
      figure({
        caption: `Participant flow: ${of}`,
        chart: {
          kind: "flow",
          stages: stagesOf(flow, records.steps.map(stepTitle)),
          unit: exposureUnitOf(records.steps),
        },
      }),
    bullets([...cautions]),
  ];
}
