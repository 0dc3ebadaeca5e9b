import { can, whoMay } from "@priorwork/domain/access";
import { inProject } from "@priorwork/domain/records";
import { appointedNotary } from "../audit/notary";
import { readCutStates } from "../cuts/read-cuts";
import type { HarmonizationContent } from "../sources/read-sources";
import { member, query, unpack } from "../use-case";
import { readUnsignedPlans } from "./draft-plans";

function namesParticipants({ records }: HarmonizationContent): boolean {
  const identifier = records?.participant?.toLowerCase();
  return (
    records?.steps.some((step) => step.step === "restrict" && step.column.toLowerCase() === identifier) ??
    false
  );
}

/** What someone should know before they export. */
export const describeExport = query({
  input: inProject,
  allow: member("export"),
  async run(scope, { projectId }) {
    const harmonizations = await scope.tx.harmonization.findMany({
      where: { target: { projectId }, content: { contains: '"step":"restrict"' } },
      orderBy: { createdAt: "asc" },
      select: { content: true, source: { select: { name: true } } },
    });
    const naming = harmonizations.filter(({ content }) => namesParticipants(unpack(content)));
    const cuts = await readCutStates(scope);
    return {
      fingerprint: appointedNotary()?.fingerprint ?? null,
      whyNoFiles: can(scope.role, "downloadFiles") ? null : whoMay("downloadFiles"),
      sealedCuts: cuts.flatMap(({ name, sealed }) => (sealed ? name : [])),
      hasOutcomes: cuts.some(({ sealed }) => !sealed),
      lackingPlans: (await readUnsignedPlans(scope)).lacking,
      /** Sources with a step that spells out participants' identifiers. */
      sourcesNamingParticipants: [...new Set(naming.map(({ source }) => source.name))],
    };
  },
});
