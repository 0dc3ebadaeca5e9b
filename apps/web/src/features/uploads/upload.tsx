"use client";

import { type ReactNode, useEffect, useState } from "react";
import { problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { DropZone } from "./drop-zone";
import { Progress } from "./progress";
import { type Destination, sendFile, type Sent, uploadPath } from "./send-file";
import { formatBytes } from "./file-words";

export function useSender<Answer>() {
  const [sending, setSending] = useState<{ file: File; control: AbortController }>();
  const [fraction, setFraction] = useState(0);

  const control = sending?.control;
  useEffect(() => {
    if (control)
      addEventListener("beforeunload", (event) => event.preventDefault(), { signal: control.signal });
    return () => control?.abort();
  }, [control]);

  /** Resolves to nothing if the user cancels. */
  async function send(path: string, file: File): Promise<Answer | undefined> {
    const next = new AbortController();
    setSending({ file, control: next });
    setFraction(0);
    try {
      return await sendFile<Answer>(path, file, { signal: next.signal, onProgress: setFraction });
    } catch (error) {
      if (next.signal.aborted) return undefined;
      throw error;
    } finally {
      setSending(undefined);
    }
  }

  const progress =
    sending &&
    (fraction < 1 ? (
      <Progress
        label={`Sending ${sending.file.name} (${formatBytes(sending.file.size)})`}
        fraction={fraction}
        action={
          <Button size="sm" onClick={() => sending.control.abort()}>
            Cancel
          </Button>
        }
      />
    ) : (
      <Progress label={`Storing ${sending.file.name}`} />
    ));
  return { send, progress };
}

export function useUpload(projectId: string) {
  const { send, progress } = useSender<Sent>();
  return { send: (file: File, to: Destination) => send(uploadPath(projectId, to), file), progress };
}

type UploadProps = {
  projectId: string;
  to: Destination;
  title: string;
  hint?: ReactNode;
  onSent: (sent: Sent, file: File) => void;
};

/** Sends a file as soon as it is picked or dropped. */
export function Upload({ projectId, to, onSent, ...text }: UploadProps) {
  const { send, progress } = useUpload(projectId);
  const [refusal, setRefusal] = useState<string>();

  async function take(file: File) {
    setRefusal(undefined);
    try {
      const sent = await send(file, to);
      if (sent) onSent(sent, file);
    } catch (error) {
      setRefusal(problemsOf(error)[0]?.message);
    }
  }

  return (
    <Stack gap={2}>
      {progress ?? <DropZone {...text} onFile={(file) => void take(file)} />}
      {refusal && (
        <Notice tone="danger" role="alert">
          {refusal}
        </Notice>
      )}
    </Stack>
  );
}
