"use client";

import {
  DOCUMENT_FORMATS,
  type DocumentChoice,
  type DocumentFormat,
  FORMAT_NAMES,
} from "@priorwork/domain/documents";
import { Download } from "lucide-react";
import { useState } from "react";
import { api } from "@/trpc/client";
import { InputProblems, problemsOf } from "@/trpc/problems";
import { Button } from "@/ui/button";
import { Row } from "@/ui/layout";
import { Notice } from "@/ui/status";

/** The document on the page, or one signed copy. */
type Wanted = DocumentChoice | { projectId: string; signatureId: string };

const POLL_MS = 300;

async function fetchFile(wanted: Wanted, format: DocumentFormat): Promise<void> {
  const { projectId } = wanted;
  const { fileId, ...first } = await ("signatureId" in wanted
    ? api.documents.prepareCopy.mutate({ ...wanted, format })
    : api.documents.prepare.mutate({ ...wanted, format }));
  let progress = first;
  while (progress.state === "queued" || progress.state === "running") {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    progress = await api.documents.file.query({ projectId, fileId, format });
  }
  if (progress.state === "failed") throw new InputProblems([{ field: "", message: progress.message ?? "" }]);
  const link = document.createElement("a");
  link.href = `/api/projects/${projectId}/documents/${fileId}/${format}`;
  link.download = "";
  link.click();
}

/** `of` ends each button's name, where a page has several sets. */
export function Downloads({ wanted, of, size }: { wanted: Wanted; of?: string; size?: "sm" }) {
  const [pending, setPending] = useState<DocumentFormat[]>([]);
  const [failure, setFailure] = useState<string>();

  async function download(format: DocumentFormat) {
    setFailure(undefined);
    setPending((formats) => [...formats, format]);
    try {
      await fetchFile(wanted, format);
    } catch (error) {
      setFailure(problemsOf(error)[0]?.message);
    }
    setPending((formats) => formats.filter((each) => each !== format));
  }

  return (
    <>
      <Row>
        {DOCUMENT_FORMATS.map((format) => (
          <Button
            key={format}
            size={size}
            pending={pending.includes(format)}
            aria-label={of && `${FORMAT_NAMES[format]} of ${of}`}
            onClick={() => void download(format)}
          >
            <Download aria-hidden />
            {FORMAT_NAMES[format]}
          </Button>
        ))}
      </Row>
      {pending.length > 0 && <small role="status">Preparing the file…</small>}
      {failure && (
        <Notice tone="danger" role="alert">
          {failure}
        </Notice>
      )}
    </>
  );
}
