"use client";

import { suggestSteps } from "@priorwork/data/steps";
import { MOST_TABLES } from "@priorwork/domain/records";
import { Plus } from "lucide-react";
import { type ReactElement, useState } from "react";
import { Button } from "@/ui/button";
import { Dialog } from "@/ui/dialog";
import { Disclosure } from "@/ui/disclosure";
import { Panel } from "@/ui/panel";
import { EmptyState } from "@/ui/status";
import { FEW_COLUMNS } from "../uploads/columns-table";
import { FileRow } from "../uploads/file-row";
import { stemOf } from "../uploads/file-words";
import { Progress } from "../uploads/progress";
import { Upload } from "../uploads/upload";
import styles from "./harmonize.module.css";
import type { Inputs } from "./sheet-fields";
import { useWorkbench } from "./workbench-context";

type Placing = (fileId: string, fileName: string) => Partial<Inputs>;

/** "adtte.xpt" joins as "adtte", or as "adtte 2" if that is taken. */
function tableName(fileName: string, tables: Inputs["tables"]): string {
  const stem = stemOf(fileName);
  let name = stem;
  for (let copy = 2; tables.some((table) => table.name === name); copy++) name = `${stem} ${copy}`;
  return name;
}

function PlacedUpload({ place, onDone }: { place: Placing; onDone?: () => void }) {
  const { at, edit, refresh } = useWorkbench();
  return (
    <Upload
      projectId={at.projectId}
      to={{ sourceId: at.sourceId, cutId: at.cutId }}
      title="Choose a file"
      onSent={({ fileId }, { name }) => {
        edit(place(fileId, name));
        onDone?.();
        void refresh();
      }}
    />
  );
}

function UploadDialog({
  place,
  ...text
}: {
  title: string;
  description: string;
  trigger: ReactElement;
  place: Placing;
}) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Dialog {...text} open={isOpen} onOpenChange={setOpen}>
      <PlacedUpload place={place} onDone={() => setOpen(false)} />
    </Dialog>
  );
}

export function FilesPanel() {
  const { project, goal, stored, sheet, files, fileOfTable, edit, mayEdit, failure } = useWorkbench();
  const { fileId, tables } = sheet;
  const [isNew] = useState(sheet.steps.length === 0);
  const { preview, reading } = fileOfTable(null) ?? {};
  // A long list of columns would push out of sight the questions that can be answered without it.
  const isSelfEvident =
    preview &&
    preview.columns.length > FEW_COLUMNS &&
    reading?.notes.length === 0 &&
    suggestSteps(preview.columns, goal).length > 0;
  const asMain: Placing = (id) => ({ fileId: id });
  const asJoined: Placing = (id, name) => ({
    tables: [...tables, { name: tableName(name, tables), fileId: id }],
  });
  const asTable =
    (name: string): Placing =>
    (id) => ({
      tables: tables.map((table) => (table.name === name ? { name, fileId: id } : table)),
    });
  const used = fileId ? [{ name: null, fileId }, ...tables] : [];
  const unused = stored.files.filter(({ id, purge }) => !purge && !used.some((table) => table.fileId === id));
  const mayJoin = mayEdit && preview && tables.length < MOST_TABLES;

  const unusedRows = unused.map((file) => (
    <FileRow
      key={file.id}
      {...{ project, file }}
      actions={
        mayEdit && (
          <>
            <Button size="sm" onClick={() => edit(asMain(file.id, file.name))}>
              Use as the main file
            </Button>
            {mayJoin && (
              <Button size="sm" onClick={() => edit(asJoined(file.id, file.name))}>
                Use for a join
              </Button>
            )}
          </>
        )
      }
    />
  ));

  return (
    <Panel
      flush
      title="Files"
      description={
        !fileId &&
        mayEdit &&
        (sheet.steps.length > 0
          ? "The steps are kept, and will run on the next file."
          : "Start with the table that has one row for each participant. It is kept byte for byte.")
      }
      actions={
        mayJoin && (
          <UploadDialog
            title="Add a file to join"
            description="Such as ADTTE to go with ADSL. A join step then brings in its columns."
            place={asJoined}
            trigger={
              <Button size="sm">
                <Plus aria-hidden />
                Add a file to join
              </Button>
            }
          />
        )
      }
    >
      {stored.files.map((file) => file.purge && <FileRow key={file.id} {...{ project, file }} />)}
      {!fileId && (mayEdit || stored.files.length === 0) && (
        <div className={styles.inset}>
          {mayEdit ? (
            <PlacedUpload place={asMain} />
          ) : (
            <EmptyState title="No file yet">Its steps will appear here once there is one.</EmptyState>
          )}
        </div>
      )}
      {used.map(({ name, fileId: id }) => {
        const opened = files.find((file) => file.id === id);
        const file = opened ?? stored.files.find((listed) => listed.id === id);
        if (!file) {
          return (
            !failure && (
              <div key={`${name} ${id}`} className={styles.inset}>
                <Progress label="Opening the file" />
              </div>
            )
          );
        }
        return (
          <FileRow
            key={`${name} ${id}`}
            {...{ project, file, opened, mayEdit }}
            isLoading={!opened && !failure}
            part={name === null ? (tables.length > 0 ? "Main file" : undefined) : `Joins as ${name}`}
            startsOpen={name === null && isNew && !isSelfEvident}
            actions={
              mayEdit && (
                <>
                  <UploadDialog
                    title={`Replace “${file.name}”`}
                    description="The steps stay, and run on the new file. The earlier one stays on record."
                    place={name === null ? asMain : asTable(name)}
                    trigger={
                      <Button
                        size="sm"
                        variant={file.status === "refused" ? "primary" : "ghost"}
                        aria-label={`Replace ${file.name}`}
                      >
                        Replace
                      </Button>
                    }
                  />
                  {name !== null && (
                    <Button
                      size="sm"
                      variant="ghost"
                      onClick={() => edit({ tables: tables.filter((table) => table.name !== name) })}
                    >
                      Set aside
                    </Button>
                  )}
                </>
              )
            }
          />
        );
      })}
      {unused.length > 0 && (
        <div className={styles.unused}>
          <Disclosure summary={`Not used for this target (${unused.length})`} open={!fileId}>
            <div>{unusedRows}</div>
          </Disclosure>
        </div>
      )}
    </Panel>
  );
}
