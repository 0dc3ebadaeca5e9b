import { standardizedDifferences } from "@priorwork/data/steps";
import { inTarget } from "@priorwork/domain/records";
import { readPassedBaseline } from "../cuts/passed-baseline";
import { readCuts } from "../cuts/read-cuts";
import { readTypedBaseline } from "../projects/set-baseline";
import { findTarget } from "../targets/read-targets";
import { member, query } from "../use-case";
import { isSameName } from "../use-case/names";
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
      // Characteristics are passed on one by one, so typed figures stand in for the rest.
      const rest = (passed ? (typed?.baseline ?? []) : []).filter(
        (line) => !baseline.some((other) => isSameName(line.name, other.name)),
      );
      const cut = { name, sealed, passed: passed ? baseline.map((line) => line.name) : [] };
      if (baseline.length > 0) fromCuts.push({ cut, baseline: [...baseline, ...rest] });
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
