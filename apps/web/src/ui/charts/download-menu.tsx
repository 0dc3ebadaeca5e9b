"use client";

import { Download } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { createContext, use, useState } from "react";
import { Button } from "../button";
import styles from "./charts.module.css";
import { download, DownloadProblem, fileNameOf, type Format } from "./download";

export type RecordDownload = (title: string, format: string) => Promise<void>;

/** Told of a file before it is made, which does not happen if this fails. The calculator records nothing. */
export const DownloadRecorder = createContext<RecordDownload>(async () => {});

type DownloadMenuProps = {
  title: string;
  formats: Format[];
  /** Shown beside the icon. */
  label?: string;
};

/** For a table that is not a chart's, `formats` are its `tableFormats`. */
export function DownloadMenu({ title, formats, label }: DownloadMenuProps) {
  const record = use(DownloadRecorder);
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<string>();

  async function save({ extension, content, title: name = title }: Format) {
    setProblem(undefined);
    setPending(true);
    try {
      await record(name, extension);
      download(`${fileNameOf(name)}.${extension}`, await content());
    } catch (error) {
      setProblem(error instanceof DownloadProblem ? error.message : "Check the connection, and reload.");
    }
    setPending(false);
  }

  return (
    <DropdownMenu.Root modal={false}>
      {problem && (
        <span role="alert" className={styles.description}>
          The file could not be made. {problem}
        </span>
      )}
      <DropdownMenu.Trigger asChild>
        {label ? (
          <Button pending={pending} disabled={formats.length === 0}>
            <Download aria-hidden />
            {pending ? "Preparing…" : label}
          </Button>
        ) : (
          <Button variant="ghost" size="sm" aria-label={`Download ${title}`} title="Download">
            <Download aria-hidden />
          </Button>
        )}
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4}>
        {formats.map((format) => (
          <DropdownMenu.Item key={format.label} onSelect={() => void save(format)}>
            {format.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
