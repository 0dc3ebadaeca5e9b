import { METHOD_WORDS } from "@priorwork/domain/accounts";
import { attestationOf, MEANING_LABELS } from "@priorwork/domain/review";
import { capitalize } from "@priorwork/domain/wording";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";
import type { Imported } from "./types";

export function ImportedSignatures({ signatures }: { signatures: Imported["record"]["signatures"] }) {
  if (signatures.length === 0) return null;
  return (
    <Panel
      title="Imported signatures"
      description="By accounts of the server that exported the record."
      flush
    >
      <ListTable label="Imported signatures" columns={["Meaning", "On", "Signer", "Time"]}>
        {signatures.map(
          ({ id, meaning, subject, hash, comment, name, role, alone, sawOutcomes, method, at }) => (
            <tr key={id}>
              <th scope="row">
                {MEANING_LABELS[meaning]}{" "}
                {signatures.some(({ withdraws }) => withdraws === id) && (
                  <Badge tone="warning">Since withdrawn</Badge>
                )}
              </th>
              <td>
                {capitalize(subject)} <code title={hash}>{hash.slice(0, 12)}</code>
                {comment && <small>“{comment}”</small>}
              </td>
              <td>
                {name}, {role}
                <small>
                  {attestationOf(meaning, sawOutcomes)}
                  {alone && " No independent review."}
                  {method && ` Authenticated ${METHOD_WORDS[method]}.`}
                </small>
              </td>
              <td data-fit>
                <Time at={new Date(at)} seconds />
              </td>
            </tr>
          ),
        )}
      </ListTable>
    </Panel>
  );
}
