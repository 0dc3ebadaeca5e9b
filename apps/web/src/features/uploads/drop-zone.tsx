"use client";

import { FILE_LIMITS } from "@priorwork/data/table";
import { Upload } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { formatBytes, formatCount } from "./file-words";
import styles from "./uploads.module.css";

const FORMATS =
  "CSV, TSV, Excel, SAS (XPORT or sas7bdat) or Dataset-JSON, " +
  `up to ${formatBytes(FILE_LIMITS.bytes)} and ${formatCount(FILE_LIMITS.rows)} rows.`;

type Limit = { bytes: number; refusal: (file: File) => string };

const FILE_LIMIT: Limit = {
  bytes: FILE_LIMITS.bytes,
  refusal: ({ name, size }) =>
    `“${name}” is ${formatBytes(size)}, which is over the limit of ${formatBytes(FILE_LIMITS.bytes)}. ` +
    "Leave out the columns or rows that you do not need.",
};

/** What can be told without sending a byte. */
function refusalOf([file, another]: File[], limit: Limit): string | undefined {
  if (!file) return "That is not a file. Save it first, then choose it here.";
  if (another) return "Choose one file at a time.";
  if (file.size === 0) return `“${file.name}” is empty.`;
  return file.size > limit.bytes ? limit.refusal(file) : undefined;
}

type DropZoneProps = {
  /** Names the control, such as "Choose a file". */
  title: string;
  hint?: ReactNode;
  limit?: Limit;
  onFile: (file: File) => void;
};

/** Takes one file, picked or dropped. */
export function DropZone({ title, hint = FORMATS, limit = FILE_LIMIT, onFile }: DropZoneProps) {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  function take(list: FileList | null) {
    const files = [...(list ?? [])];
    const refused = refusalOf(files, limit);
    setRefusal(refused);
    if (!refused && files[0]) onFile(files[0]);
  }

  return (
    <Stack gap={2}>
      <div className={styles.zone} data-over={isOver}>
        <Upload aria-hidden />
        <p>
          <label htmlFor={id}>{title}</label> or drop it here
        </p>
        <small id={`${id}hint`}>{hint}</small>
        <input
          id={id}
          type="file"
          title=""
          aria-describedby={`${id}hint`}
          onChange={({ target }) => {
            take(target.files);
            // Or else choosing the same file again, once corrected, would do nothing.
            target.value = "";
          }}
          onDragEnter={() => setOver(true)}
          onDragLeave={() => setOver(false)}
          onDragOver={(event) => event.preventDefault()}
          onDrop={(event) => {
            event.preventDefault();
            setOver(false);
            take(event.dataTransfer.files);
          }}
        />
      </div>
      {refusal && (
        <Notice tone="danger" role="alert">
          {refusal}
        </Notice>
      )}
    </Stack>
  );
}
