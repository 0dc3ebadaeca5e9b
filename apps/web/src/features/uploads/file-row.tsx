"use client";

import { countOf } from "@priorwork/data/steps";
import { ChevronDown, ChevronRight, Download, FileSpreadsheet, FileX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button, ButtonLink } from "@/ui/button";
import { Muted, Row } from "@/ui/layout";
import { Badge, Notice } from "@/ui/status";
import { Time } from "@/ui/time";
import type { Project } from "../shell/load";
import { FileDetails, FileFacts } from "./file-details";
import { FileReading } from "./file-reading";
import { Progress } from "./progress";
import { PurgeFile } from "./purge-file";
import { filesPath } from "./send-file";
import { formatBytes } from "./file-words";
import styles from "./uploads.module.css";
import type { ListedFile, OpenFile } from "./use-files";

type FileRowProps = {
  project: Pick<Project, "id" | "permissions">;
  file: ListedFile;
  /** The same file with its reading, where it is in use and may be seen. */
  opened?: OpenFile;
  /** Its part in the steps. */
  part?: string;
  startsOpen?: boolean;
  /** Its reading has been asked for, and has not come. */
  isLoading?: boolean;
  mayEdit?: boolean;
  actions?: ReactNode;
};

export function FileRow({
  project,
  file,
  opened,
  part,
  startsOpen = false,
  isLoading = false,
  mayEdit = false,
  actions,
}: FileRowProps) {
  const [toggled, setOpen] = useState<boolean>();
  const isOpen = toggled ?? startsOpen;
  const { name, size, purge } = file;
  const { downloadFiles, purgeFiles } = project.permissions;
  const live = purge ? undefined : opened;
  const { preview, reading } = live ?? {};
  const gist = [
    formatBytes(size),
    reading?.choices.sheet && reading.sheets.length > 1 && `sheet “${reading.choices.sheet}”`,
    preview && countOf(preview.rowCount, "row"),
    preview && countOf(preview.columns.length, "column"),
    reading?.notes.length && `${countOf(reading.notes.length, "note")} on reading`,
  ];
  return (
    <section className={styles.file} aria-label={name}>
      <header>
        {purge ? <FileX aria-hidden /> : <FileSpreadsheet aria-hidden />}
        <div>
          <strong>{name}</strong> {purge ? <Badge>Purged</Badge> : part && <Badge>{part}</Badge>}
          <Muted>{gist.filter(Boolean).join(" · ")}</Muted>
        </div>
        <Row gap={1}>
          {actions}
          {!purge && downloadFiles && (
            <ButtonLink
              size="sm"
              variant="ghost"
              href={`${filesPath(project.id)}/${file.id}`}
              aria-label={`Download ${name}`}
              prefetch={false}
              download
            >
              <Download aria-hidden />
              Download
            </ButtonLink>
          )}
          {!purge && purgeFiles && <PurgeFile projectId={project.id} file={file} />}
          {!purge && (preview || !live) && (
            <Button size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {isOpen ? <ChevronDown aria-hidden /> : <ChevronRight aria-hidden />}
              {live ? "Preview" : "Details"}
            </Button>
          )}
        </Row>
      </header>
      {purge && (
        <Notice>
          Purged on <Time at={purge.createdAt} /> by {purge.author}: {purge.reason}
        </Notice>
      )}
      {isLoading && <Progress label={`Opening ${name}`} />}
      {live && <FileReading file={live} mayEdit={mayEdit} />}
      {isOpen && live && <FileDetails file={live} mayEdit={mayEdit} />}
      {(purge || (isOpen && !live && !isLoading)) && <FileFacts file={file} />}
    </section>
  );
}
