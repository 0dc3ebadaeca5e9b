const UNITS = ["bytes", "KB", "MB", "GB"];

/** In the binary units of the limit on files. */
export function formatBytes(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), UNITS.length - 1);
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${UNITS[power]}`;
}

export const formatCount = (count: number) => count.toLocaleString("en");

/** A file's name without its extension. */
export const stemOf = (fileName: string) => fileName.replace(/(?<=.)\.[^.]*$/, "").trim();
