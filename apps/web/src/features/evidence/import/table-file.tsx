"use client";

import { LARGEST_SUMMARY_TABLE } from "@priorwork/domain/records";
import { Button } from "@/ui/button";
import { Row } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { FileReading } from "../../uploads/file-reading";
import { LoadFailure } from "../../uploads/load-failure";
import { Progress } from "../../uploads/progress";
import { ReadingForm } from "../../uploads/reading-form";
import { formatBytes } from "../../uploads/file-words";
import { Upload } from "../../uploads/upload";
import type { OpenFile } from "../../uploads/use-files";

type TableFileProps = {
  projectId: string;
  file?: OpenFile;
  isSent: boolean;
  failure: unknown;
  onChange: (fileIds: string[]) => void;
};

export function TableFile({ projectId, file, isSent, failure, onChange }: TableFileProps) {
  if (failure) return <LoadFailure title="The table was stored, but cannot be opened" error={failure} />;
  if (isSent && !file) return <Progress label="Opening the table" />;
  if (!file) {
    return (
      <Upload
        projectId={projectId}
        to={{}}
        title="Choose a table"
        hint={`Excel, CSV or TSV, up to ${formatBytes(LARGEST_SUMMARY_TABLE)}.`}
        onSent={({ fileId }) => onChange([fileId])}
      />
    );
  }
  const { name, choices, reading } = file;
  const actions = (
    <Row>
      {reading && (
        <ReadingForm name={name} options={choices} reading={reading} onChange={(next) => file.read(next)} />
      )}
      <Button size="sm" onClick={() => onChange([])}>
        Choose another
      </Button>
    </Row>
  );
  return (
    <>
      <Notice title={name} action={actions}>
        {reading?.notes.join(" ")}
      </Notice>
      <FileReading file={file} mayEdit />
    </>
  );
}
