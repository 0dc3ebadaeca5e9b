"use client";

import { addReaderInput } from "@priorwork/domain/bundles";
import { checked } from "@/trpc/checked";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { TextField } from "@/ui/form-fields";
import { Panel } from "@/ui/panel";
import { ListTable } from "@/ui/table";
import type { Imported } from "./types";

type ReadersProps = Pick<Imported, "readers" | "isImporter"> &
  Pick<Imported["record"], "hasOutcomes" | "hasFiles"> & { importId: string };

function AddReader({ importId, hasOutcomes, hasFiles }: ReadersProps) {
  const holds = [hasOutcomes && "the trial's outcomes", hasFiles && "participants' files"]
    .filter(Boolean)
    .join(" and ");
  return (
    <ConfirmDialog
      trigger={<Button size="sm">Add a reader</Button>}
      title="Add a reader"
      description={`They can read the record and download the whole bundle${holds && `, which holds ${holds}`}.`}
      confirm="Add reader"
      submit={(values) => api.imports.addReader.mutate(checked(addReaderInput, { ...values, importId }))}
    >
      <TextField name="email" type="email" label="E-mail address of their account" autoComplete="off" />
    </ConfirmDialog>
  );
}

function RemoveReader({
  importId,
  reader: { id: userId, name, isMe },
}: {
  importId: string;
  reader: Imported["readers"][number];
}) {
  const act = isMe ? "Leave" : "Remove";
  return (
    <ConfirmDialog
      trigger={
        <Button size="sm" variant="ghost" aria-label={isMe ? act : `Remove ${name}`}>
          {act}
        </Button>
      }
      title={isMe ? "Leave this record" : `Remove ${name}`}
      description="Whatever was downloaded stays downloaded. Only the importer can add a reader again."
      confirm={act}
      danger
      submit={async () => {
        await api.imports.removeReader.mutate({ importId, userId });
        return isMe ? "/" : undefined;
      }}
    />
  );
}

export function ReadersPanel(props: ReadersProps) {
  const { importId, readers, isImporter } = props;
  return (
    <Panel
      title="Readers"
      description="Nobody else can see it."
      actions={isImporter && <AddReader {...props} />}
      flush
    >
      <ListTable label="Readers" columns={["Name"]} actions>
        {readers.map((reader) => (
          <tr key={reader.id}>
            <th scope="row">
              {reader.name}
              <small>{reader.email}</small>
            </th>
            <td data-fit>
              {reader.isImporter
                ? "Imported it"
                : (isImporter || reader.isMe) && <RemoveReader {...{ importId, reader }} />}
            </td>
          </tr>
        ))}
      </ListTable>
    </Panel>
  );
}

export function DeleteImport({ importId }: { importId: string }) {
  return (
    <ConfirmDialog
      trigger={<Button>Delete</Button>}
      title="Delete this imported record"
      description="It goes for every reader, with its bundle. The project that it came from is untouched."
      confirm="Delete record"
      danger
      submit={async () => {
        await api.imports.delete.mutate({ importId });
        return "/";
      }}
    />
  );
}
