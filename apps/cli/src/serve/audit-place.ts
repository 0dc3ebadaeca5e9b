import type { Settings } from "./settings";

/** Where a server with these settings keeps its audit keys and latest checkpoints, if it has a folder. */
export function auditPlaceOf({ auditFolder: folder, databaseUrl }: Settings) {
  const server = databaseUrl && new URL(databaseUrl);
  return folder ? { folder, database: server ? server.host + server.pathname : "embedded" } : undefined;
}
