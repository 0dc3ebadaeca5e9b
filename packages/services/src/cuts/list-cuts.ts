import { inProject } from "@priorwork/domain/records";
import { readSignatures } from "../review/signatures";
import { readSources, type Source } from "../sources/read-sources";
import { readTargets } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readOverlaps } from "../worksheets/participants";
import { sharedWithCuts } from "./materials";
import { readPassedBaseline } from "./passed-baseline";
import { measurementHashOf, readCuts } from "./read-cuts";
import { readSealedWork } from "./sealed-work";

export const listCuts = query({
  input: inProject,
  allow: member("read"),
  async run(scope) {
    const targets = await readTargets(scope);
    const cuts = await readCuts(scope);
    const overlaps = await readOverlaps(scope);
    const borrowed: { targetId: string; sources: Source[] }[] = [];
    for (const target of cuts.some(({ files }) => files.length > 0) ? targets : []) {
      const sources = (await readSources(scope, target)).filter(({ standing }) =>
        ["usable", "blocked"].includes(standing.status),
      );
      borrowed.push({ targetId: target.id, sources });
    }
    const described = [];
    for (const cut of cuts) {
      const passed = (await readPassedBaseline(scope, cut.id)).map(({ name }) => name);
      const signatures = await readSignatures(scope, { cutId: cut.id });
      described.push({ ...cut, passed, signatures, work: await readSealedWork(scope, cut) });
    }
    return described.map((cut) => ({
      ...cut,
      /** The sources, by `otherId`, that hold its files or participants. No version that uses one can be run. */
      doubleCounted: borrowed.flatMap(({ targetId, sources }) =>
        sharedWithCuts(sources, [cut], overlaps).map((count) => ({ targetId, ...count })),
      ),
      /** Targets that have changed since the latest revision's figures were entered for them. */
      outdatedTargetIds: targets
        .filter(({ id, definition }) => {
          const entered = cut.revisions[0]?.outcomes[id];
          return entered && entered.measurementHash !== measurementHashOf(definition);
        })
        .map(({ id }) => id),
    }));
  },
});
