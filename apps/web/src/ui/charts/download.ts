/** `title` names the file, where it is not the menu's. */
export type Format = {
  extension: string;
  label: string;
  title?: string;
  content: () => Blob | Promise<Blob>;
};

/** Why a file cannot be made, in words for whoever asked. */
export class DownloadProblem extends Error {}

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href));
}

export const fileNameOf = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join("-") ?? "chart";
