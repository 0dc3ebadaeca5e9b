"use client";

import { Download } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { Button } from "../button";
import styles from "./charts.module.css";
import { download, fileNameOf, type Format } from "./download";

/** For a table that is not a chart's, `formats` are its `tableFormats`. */
export function DownloadMenu({ title, formats }: { title: string; formats: Format[] }) {
  const [failed, setFailed] = useState(false);

  async function save({ extension, content }: Format) {
    setFailed(false);
    try {
      download(`${fileNameOf(title)}.${extension}`, await content());
    } catch {
      // The workbook's writer is fetched on first use, so a lost connection ends here.
      setFailed(true);
    }
  }

  return (
    <DropdownMenu.Root modal={false}>
      {failed && (
        <span role="alert" className={styles.description}>
          The file could not be made. Check the connection, and reload.
        </span>
      )}
      <DropdownMenu.Trigger asChild>
        <Button variant="ghost" size="sm" aria-label={`Download ${title}`} title="Download">
          <Download aria-hidden />
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className={styles.menu} align="end" sideOffset={4}>
        {formats.map((format) => (
          <DropdownMenu.Item key={format.extension} onSelect={() => void save(format)}>
            {format.label}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>
  );
}
