import { FIELD_NAMES } from "@priorwork/domain/discussion";
import { OpenMarkers } from "../discussion/threads";
import type { Version } from "./types";

/** The open threads on any part of a version, each a press away. */
export function OpenThreads({ version: { number, sources, plan } }: { version: Version }) {
  const named = [...sources, ...plan.scenarios].map(({ id, name }) => [id, name]);
  return <OpenMarkers names={{ ...FIELD_NAMES, ...Object.fromEntries(named) }} version={number} />;
}
