export const NEW_IMPORT_PATH = "/imports/new";

export const importPath = (importId: string, ...rest: (string | number)[]) =>
  ["/imports", importId, ...rest].join("/");

export const importedVersionPath = (importId: string, rank: number, number: number, resultHash?: string) =>
  importPath(importId, "versions", rank, number) + (resultHash ? `?result=${resultHash}` : "");

export const importDownloadPath = (importId: string, document?: string) =>
  `/api${importPath(importId)}${document ? `?${new URLSearchParams({ document })}` : ""}`;
