import type { RouterOutputs } from "@/server/router";

export type Imported = RouterOutputs["imports"]["get"];
export type ImportedVersion = RouterOutputs["imports"]["version"];

export type InImport<More = unknown> = { params: Promise<{ importId: string } & More> };
