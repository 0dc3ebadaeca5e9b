import type { RouterOutputs } from "@/server/router";

export type Overview = RouterOutputs["projects"]["overview"];
export type Progress = Overview["targets"][number];
export type Aftermath = NonNullable<RouterOutputs["projects"]["afterUnblinding"]>;
export type Standing = Aftermath["standings"][number];
