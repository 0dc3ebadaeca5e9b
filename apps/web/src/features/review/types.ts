import type { RouterOutputs } from "@/server/router";
import type { TargetPlace } from "../shell/paths";

export type Version = RouterOutputs["analysis"]["version"];
export type Review = RouterOutputs["review"]["get"];
export type Signature = Review["signatures"][number];

/** A version, where it is, and its review as this reader sees it. */
export type UnderReview = { place: TargetPlace; version: Version; review: Review };
