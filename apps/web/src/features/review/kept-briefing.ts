import { type Briefing, briefingOf } from "@priorwork/domain/briefing";
import { sharingPriors } from "@priorwork/stats";
import { LRUCache } from "lru-cache";
import type { Version } from "./types";

/** By the versions' hashes, so an entry cannot go stale. No outcome enters a briefing. */
const briefings = new LRUCache<string, Briefing | string>({ max: 500 });

/** A briefing takes a dozen fits, and every tick draws the page again for everyone who has it open. */
export function keptBriefing(version: Version, earlier?: Version): Briefing | string {
  const key = `${version.hash} ${earlier?.hash}`;
  const briefing = briefings.get(key) ?? sharingPriors(() => briefingOf(version, earlier));
  briefings.set(key, briefing);
  return briefing;
}
