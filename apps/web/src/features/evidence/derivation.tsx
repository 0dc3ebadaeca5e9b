import {
  baselineColumns,
  causeInWords,
  CHOICE_WORDING,
  countOf,
  figuresInWords,
  PROBLEM_WORDING,
  stepInWords,
} from "@priorwork/data/steps";
import { type Derivation, sharpRateChanges } from "@priorwork/domain/harmonization";
import { armInWords } from "@priorwork/domain/wording";
import { Facts, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { formatCount } from "../uploads/file-words";
import styles from "./evidence.module.css";

type FlowEntry = Derivation["flow"][number];

function Remaining({ rows, outcome }: { rows: number; outcome: FlowEntry["outcomeAfter"] }) {
  return (
    <p className={styles.remaining} data-numeric>
      {countOf(rows, "row")}
      {outcome && (
        <small>
          {figuresInWords(outcome)}
          {"n" in outcome && outcome.n < rows && " where known"}
        </small>
      )}
    </p>
  );
}

function Flow({ steps, flow }: Derivation) {
  const [first] = flow;
  if (!first) return null;
  return (
    <ol className={styles.flow} aria-label="Steps and participant flow">
      <li>
        <div>In the file</div>
        <Remaining rows={first.before} outcome={first.outcomeBefore} />
      </li>
      {flow.map(({ after, outcomeAfter, removed, assumed }, index) => (
        <li key={index}>
          <div>
            {index + 1}. {steps[index] && stepInWords(steps[index])}
            {removed.map(({ cause, count }) => (
              <small key={cause}>
                {formatCount(count)} left out: {causeInWords(cause)}
              </small>
            ))}
            {assumed.map(({ cause, choice, count }) => (
              <small key={cause}>
                {CHOICE_WORDING[choice](`${countOf(count, "row")} with ${PROBLEM_WORDING[cause].having}`)}
              </small>
            ))}
            {steps[index]?.reason && <small>Reason: {steps[index].reason}</small>}
          </div>
          <Remaining rows={after} outcome={outcomeAfter} />
        </li>
      ))}
    </ol>
  );
}

/** How recorded figures came from files: what a decision, a cut or a version pins of them. */
export function DerivationRecord({ records }: { records: Derivation }) {
  const { files, participant, problems, warnings, flow, statements } = records;
  const listed = files.map(({ id, name, hash }) => (
    <div key={id}>
      {name} <code className={styles.hash}>SHA-256 {hash}</code>
    </div>
  ));
  const cautions = [...warnings, ...sharpRateChanges(flow)].map(({ message }) => message);
  return (
    <Stack gap={3}>
      <Facts
        rows={[
          [files.length > 1 ? "Files" : "File", files.length > 0 && listed],
          [
            "Identifier",
            participant ?? (statements.whyNoParticipant && `None. ${statements.whyNoParticipant}`),
          ],
          [
            "Analysis set",
            records.matches
              ?.map(
                ({ criterion, column }) =>
                  `${criterion}: ${column ? `by ${column}` : "everyone in the file"}`,
              )
              .join("\n"),
          ],
          ["Confirmed as controls", records.allControls],
          ["Baseline columns", baselineColumns(records.characteristics).join("\n")],
          ["Published", statements.published && armInWords(statements.published, { unit: "" })],
          ["Why the file differs", statements.discrepancy],
          ["Why these are different people", Object.values(statements.distinctFrom).join("\n")],
        ]}
      />
      <Flow {...records} />
      {problems.length > 0 && (
        <Notice tone="warning" title="Paused">
          {problems.map(({ title, count }) => (
            <p key={title}>{count > 0 ? `${title}: ${countOf(count, "row")}.` : `${title}.`}</p>
          ))}
        </Notice>
      )}
      {cautions.length > 0 && (
        <Notice>
          {[...new Set(cautions)].map((message) => (
            <p key={message}>{message}</p>
          ))}
        </Notice>
      )}
    </Stack>
  );
}
