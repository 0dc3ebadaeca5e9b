import { standardizedDifferences } from "@priorwork/data/steps";
import { inTarget } from "@priorwork/domain/records";
import { readPassedBaseline } from "../cuts/passed-baseline";
import { readCuts } from "../cuts/read-cuts";
import { readTypedBaseline } from "../projects/set-baseline";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { readSources } from "./read-sources";

/** Each source's baseline against the current trial's: the latest cut's, as recorded or passed on, or else as typed. */
export const getBalance = query({
  input: inTarget,
  allow: member("read"),
  async run(scope, { targetId }) {
    const target = await findTarget(scope, targetId);
    const typed = await readTypedBaseline(scope);
    const fromCuts = [];
    for (const { id, name, sealed, revisions } of await readCuts(scope)) {
      const recorded = revisions[0]?.outcomes[targetId]?.baseline ?? [];
      const passed = recorded.length === 0;
      const baseline = passed ? await readPassedBaseline(scope, id) : recorded;
      if (baseline.length > 0) fromCuts.push({ cut: { name, sealed, passed }, baseline });
    }
    const current =
      fromCuts.at(-1) ?? (typed?.baseline.length ? { cut: null, baseline: typed.baseline } : null);
    const sources = (await readSources(scope, target)).flatMap(({ id, name, harmonization, standing }) => {
      const baseline = (harmonization?.targetHash === target.substanceHash && harmonization.baseline) || [];
      // The source minus the current trial.
      const lines = standardizedDifferences(baseline, current?.baseline ?? []);
      return baseline.length > 0 ? { id, name, status: standing.status, baseline, lines } : [];
    });
    return { current, typed, sources };
  },
});
