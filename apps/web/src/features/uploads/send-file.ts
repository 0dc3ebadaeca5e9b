import type { CutKind } from "@priorwork/domain/records";
import { InputProblems } from "@/trpc/problems";

/** Whose file it is. With none of these it is a table of study summaries. */
export type Destination = {
  sourceId?: string;
  cutId?: string;
  newCut?: CutKind;
  confirmUnblinding?: boolean;
};
export type Sent = { fileId: string; cutId: string | null };

type Sending = { signal: AbortSignal; onProgress: (fraction: number) => void };

const BROKEN_OFF = "The file could not be sent. Check the connection, and try again.";

export const filesPath = (projectId: string) => `/api/projects/${projectId}/files`;

export function uploadPath(projectId: string, to: Destination): string {
  const query = new URLSearchParams(
    Object.entries(to).flatMap(([name, value]) => (value ? [[name, String(value)]] : [])),
  );
  return `${filesPath(projectId)}?${query}`;
}

/** By XMLHttpRequest, since fetch does not tell how much has been sent. */
export function sendFile<Answer>(path: string, file: File, { signal, onProgress }: Sending) {
  const request = new XMLHttpRequest();
  request.open("POST", path);
  request.responseType = "json";
  request.setRequestHeader("content-type", "application/octet-stream");
  request.setRequestHeader("x-file-name", encodeURIComponent(file.name));
  request.upload.addEventListener("progress", ({ loaded, total }) => onProgress(loaded / total));
  signal.addEventListener("abort", () => request.abort());
  return new Promise<Answer>((resolve, reject) => {
    request.addEventListener("loadend", () => {
      if (request.status === 201) return resolve(request.response);
      const { problems, message = BROKEN_OFF } = request.response ?? {};
      return reject(new InputProblems(problems?.length ? problems : [{ field: "", message }]));
    });
    request.send(file);
  });
}
