import { countOf } from "@priorwork/data/steps";
import { jsonIn, type OpenBundle, PATHS, type TrailEvent } from "@priorwork/report/bundle";
import { z } from "zod";
import { checkChain, checkpointSchema, fingerprintOf, type Link } from "../../proof";
import type { Checked } from "./evidence";
import { toTrailEvent } from "./read-event";

const text = z.string();

const linkSchema = z.strictObject({
  chain: text,
  sequence: z.int(),
  type: text,
  content: text,
  sentence: text,
  actorId: text.nullable(),
  actorName: text.nullable(),
  createdAt: z.iso.datetime(),
  previousHash: text.nullable(),
  hash: text,
}) satisfies z.ZodType<Link>;

export const trailSchema = z.object({ events: z.array(linkSchema), checkpoints: z.array(checkpointSchema) });

/** It gives the events whenever they can be read, so that a broken trail's other faults are named too. */
export async function checkTrail({
  members,
  manifest,
}: OpenBundle): Promise<Checked & { events?: TrailEvent[] }> {
  const about = (messages: string[]) => messages.map((message) => ({ member: PATHS.trail, message }));
  const { data: trail } = trailSchema.safeParse(jsonIn(members.get(PATHS.trail)?.bytes));
  if (!trail) return { summary: "", findings: about(["It is missing, or is no audit trail."]) };

  const { events: links, checkpoints } = trail;
  const verdict = await checkChain({ chain: links[0]?.chain ?? "", links, checkpoints });
  const faults = verdict.intact ? [] : [verdict.reason];
  const own = manifest && fingerprintOf(manifest.publicKey);
  const signed = verdict.intact ? verdict.signed : [];
  const isVouchedFor = signed.some(
    ({ fingerprint, sequence }) => fingerprint === own && sequence === links.length,
  );
  if (verdict.intact && own && !isVouchedFor)
    faults.push("Its last event has no checkpoint by the manifest's key.");

  const events: TrailEvent[] = [];
  for (const link of links) {
    try {
      events.push(toTrailEvent(link));
    } catch {
      faults.push(`Event ${link.sequence} lacks what every event of its kind holds.`);
      return { summary: "", findings: about(faults) };
    }
  }
  if (events[0]?.type !== "project.created") faults.push("It does not begin with the project's creation.");
  if (events.at(-1)?.type !== "bundle.exported") faults.push("It does not end with this export.");
  const early = events.find(({ at }, index) => at < (events[index - 1]?.at ?? ""));
  return {
    summary: `${countOf(links.length, "event")} in an unbroken chain, with a checkpoint of the last`,
    findings: about(faults),
    notes: [
      ...signed
        .filter(({ fingerprint }) => fingerprint !== own)
        .map(
          ({ fingerprint, sequence }) =>
            `Another key signed the trail up to event ${sequence}: ${fingerprint}.`,
        ),
      ...(early
        ? [`The clock went back at event ${early.sequence}. Labels follow the order of events.`]
        : []),
    ],
    events,
  };
}
