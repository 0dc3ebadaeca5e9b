import { detailsOf, type TrailFilter } from "@priorwork/domain/audit";
import type { Format } from "@/ui/charts/download";
import { type Caption, type ChartTable, toCsv, toWorkbook } from "@/ui/charts/table-files";
import type { TrailApi, TrailEvent } from "./trail-api";

/** Oldest first. */
async function readAll(trail: TrailApi, filter: TrailFilter): Promise<TrailEvent[]> {
  const events: TrailEvent[] = [];
  let cursor: number | undefined;
  do {
    const page = await trail.list({ ...filter, cursor, limit: 2000 });
    events.push(...page.events);
    cursor = page.nextCursor ?? undefined;
  } while (cursor);
  return events.toReversed();
}

/** An event that changed several fields has a row for each, so that a spreadsheet can filter on them. */
export const trailTable = (events: TrailEvent[]): ChartTable => ({
  columns: ["No.", "Time (UTC)", "Person", "Type", "Event", "Target", "Why", "Field", "From", "To", "Hash"],
  rows: events.flatMap(({ sequence, createdAt, actorName, type, sentence, content, hash }) => {
    const { target = null, why, changes } = detailsOf(content);
    const changed = changes.map(({ name, from, to }) => [name, from, to]);
    const event = [sequence, createdAt, actorName, type, sentence, target, why];
    return (changed.length > 0 ? changed : [[null, null, null]]).map((change) => [...event, ...change, hash]);
  }),
});

export const jsonFile = (value: object) =>
  new Blob([JSON.stringify(value, null, 1)], { type: "application/json" });

/** Tables of the events that match, and the whole chain with its checkpoints. */
export function trailFormats(trail: TrailApi, filter: TrailFilter, caption: Caption): Format[] {
  async function wholeChain() {
    // A broken chain gets no new checkpoint, and must still be exportable as evidence.
    await trail.sign().catch(() => undefined);
    const checkpoints = await trail.checkpoints();
    const events = await readAll(trail, {});
    return jsonFile({ format: "Priorwork audit trail 1", chain: events[0]?.chain, checkpoints, events });
  }
  const table = async () => trailTable(await readAll(trail, filter));
  return [
    {
      extension: "csv",
      label: "CSV table of these events",
      content: async () => new Blob([await toCsv(await table(), caption)], { type: "text/csv" }),
    },
    {
      extension: "xlsx",
      label: "Excel workbook of these events",
      content: async () => toWorkbook(await table(), caption),
    },
    { extension: "json", label: "JSON of every event, to verify", content: wholeChain },
  ];
}
