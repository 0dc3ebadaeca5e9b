"use client";

import { useState } from "react";
import { Segmented } from "@/ui/choices";
import { Facts, Row, Stack } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import { CellsTable } from "./cells-table";
import { ColumnsTable } from "./columns-table";
import { choicesInWords, ReadingForm } from "./reading-form";
import type { ListedFile, OpenFile } from "./use-files";

const VIEWS = { columns: "Columns", rows: "First rows", record: "Hash and reading" };

export function FileFacts({ file, more = [] }: { file: ListedFile; more?: [string, string][] }) {
  const uploaded = (
    <>
      <Time at={file.createdAt} /> by {file.author}
    </>
  );
  return <Facts rows={[["SHA-256", <code key="hash">{file.hash}</code>], ["Uploaded", uploaded], ...more]} />;
}

/** What a file holds and how it was read, to check before anything is decided. */
export function FileDetails({ file, mayEdit }: { file: OpenFile; mayEdit: boolean }) {
  const [view, setView] = useState("columns");
  const { name, preview, reading } = file;
  if (!preview || !reading) return null;
  return (
    <Stack gap={2}>
      <Row style={{ justifyContent: "space-between" }}>
        <Segmented
          aria-label={`View of ${name}`}
          options={optionsOf(VIEWS)}
          value={view}
          onValueChange={setView}
        />
        {mayEdit && (
          <ReadingForm
            name={name}
            options={file.choices}
            reading={reading}
            onChange={(next) => file.read(next)}
          />
        )}
      </Row>
      {reading.notes.length > 0 && (
        <Notice>
          {reading.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      {view === "columns" && <ColumnsTable label={`Columns of ${name}`} columns={preview.columns} />}
      {view === "rows" && (
        <CellsTable
          label={`First rows of ${name}`}
          rowUnit={preview.rowUnit}
          columns={preview.columns.map((column) => column.name)}
          rows={preview.firstRows}
        />
      )}
      {view === "record" && <FileFacts file={file} more={choicesInWords(reading.choices)} />}
    </Stack>
  );
}
