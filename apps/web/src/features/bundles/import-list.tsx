import type { RouterOutputs } from "@/server/router";
import { Link } from "@/ui/link";
import { Panel } from "@/ui/panel";
import { ListTable } from "@/ui/table";
import { Time } from "@/ui/time";
import { importPath } from "./paths";

export function ImportList({ imports }: { imports: RouterOutputs["imports"]["list"] }) {
  if (imports.length === 0) return null;
  return (
    <Panel title="Imported records" description="Read-only copies, from bundles." flush>
      <ListTable label="Imported records" columns={["Record", "Imported by", "Imported"]}>
        {imports.map(({ id, name, registryNumber, importer, createdAt }) => (
          <tr key={id}>
            <th scope="row">
              <Link href={importPath(id)}>{name}</Link>
              <small>{registryNumber}</small>
            </th>
            <td>{importer.name}</td>
            <td data-fit>
              <Time at={createdAt} />
            </td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}
