"use client";

import { worksheet } from "@priorwork/domain/records";
import { useState } from "react";
import { api } from "@/trpc/client";
import type { TargetPlace } from "../shell/paths";
import { DropZone } from "./drop-zone";
import type { Destination } from "./send-file";
import { formatBytes } from "./file-words";
import { useUpload } from "./upload";

export const NO_FILE = { field: "", message: "Choose the file." };

/** A source's or a cut's first file, which is chosen in a form and sent with it. */
export function useFileChoice(place: TargetPlace) {
  const [file, setFile] = useState<File>();
  const { send, progress } = useUpload(place.projectId);

  /** Makes it the main file of its owner's steps. Resolves to nothing if the user cancels. */
  async function sendAsMain(to: Destination) {
    const sent = file && (await send(file, to));
    if (!sent) return undefined;
    const owner = sent.cutId ? { cutId: sent.cutId } : { sourceId: to.sourceId };
    const sheet = worksheet.parse({ fileId: sent.fileId });
    // The file is stored by now, and its page offers it, so a failure here must not invite a second upload.
    await api.worksheets.save.mutate({ ...place, ...owner, baseRevision: 0, sheet }).catch(() => {});
    return sent;
  }

  return { file, setFile, progress, sendAsMain };
}

type FileChoiceProps = { choice: ReturnType<typeof useFileChoice>; onChoose?: (file: File) => void };

export const FileChoice = ({ choice: { file, setFile, progress }, onChoose }: FileChoiceProps) =>
  progress ?? (
    <DropZone
      title={file ? "Choose another file" : "Choose a file"}
      hint={
        file && (
          <strong>
            Chosen, and not yet sent: {file.name} ({formatBytes(file.size)})
          </strong>
        )
      }
      onFile={(chosen) => {
        setFile(chosen);
        onChoose?.(chosen);
      }}
    />
  );
