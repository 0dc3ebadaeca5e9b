import {
  type DesignView,
  formatChance,
  formatError,
  seriesNames,
  statedChances,
} from "@priorwork/domain/design";
import { capitalize } from "@priorwork/domain/wording";
import { use } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { Footnote } from "@/ui/charts/footnote";
import { tableFormats } from "@/ui/charts/table-files";
import { Panel } from "@/ui/panel";
import { Table } from "@/ui/table";

const TITLE = "Probability of success at the stated truths";

export function TruthsTable({ view }: { view: DesignView }) {
  const chances = statedChances(view);
  const { own, without } = seriesNames(view);
  const compares = chances[0]?.without !== undefined;
  const designs = compares ? [own, without] : [own];
  const table = () => ({
    columns: ["Name", "Truth", ...designs],
    rows: chances.map((each) => [
      each.name,
      each.truth,
      each.own,
      ...(compares ? [each.without ?? null] : []),
    ]),
  });
  const formats = tableFormats(table, { title: TITLE, description: use(Footnote) });
  return (
    <Panel title={TITLE} actions={<DownloadMenu title={TITLE} formats={formats} />} flush>
      <Table label={TITLE}>
        <thead>
          <tr>
            <th scope="col">Truth</th>
            {designs.map((name) => (
              <th key={name} scope="col" data-numeric>
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {chances.map((chance, index) => (
            <tr key={index}>
              <th scope="row">
                {chance.name}
                <small>{capitalize(chance.truth)}</small>
              </th>
              <td data-numeric>
                {formatChance(chance.own, chance)} {formatError(chance)}
              </td>
              {compares && <td data-numeric>{formatChance(chance.without, chance)}</td>}
            </tr>
          ))}
        </tbody>
      </Table>
    </Panel>
  );
}
