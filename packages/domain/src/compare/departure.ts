import { countOf } from "@priorwork/data/steps";
import { rationalesOf } from "../plan";
import { inList } from "../wording/lists";
import { isOfPrimary, type PinnedVersion, versionChanges } from "./version-changes";

/** What a version changes of another, with the weightiest changes apart, and the rationales that it rewrote. */
export function departureOf(base: PinnedVersion, version: PinnedVersion) {
  const changes = versionChanges(base, version);
  const ofPrimary = changes.filter(isOfPrimary).flatMap(({ changed }) => changed);
  const rest = changes.filter((change) => !isOfPrimary(change)).flatMap(({ changed }) => changed);
  return {
    changes: ofPrimary.length > 0 ? ofPrimary : rest,
    lesserChanges: ofPrimary.length > 0 ? rest : [],
    rationales: rationalesOf(version.plan).flatMap(({ name, text }) =>
      text && text !== base.plan.rationale[name] ? text : [],
    ),
  };
}

/** A version's verdict, and that of the plan in force on the same outcomes. Either is missing without a result. */
export type Verdicts = {
  number: number;
  met?: boolean;
  planMet?: boolean;
  /** Whether those outcomes are an interim cut's, or have been corrected, while the reader has later ones in view. */
  isEarlier?: boolean;
};

export const differsFromPlan = ({ met, planMet }: Omit<Verdicts, "number">): boolean =>
  met !== undefined && planMet !== undefined && met !== planMet;

const MOST_NAMED = 4;

const named = (versions: Verdicts[]) =>
  versions.length > MOST_NAMED
    ? `${versions.length} of them`
    : `version${versions.length > 1 ? "s" : ""} ${inList(versions.map(({ number }) => String(number)))}`;

function agreementInWords(versions: Verdicts[], hasPlan: boolean): string {
  const count = `${countOf(versions.length, "post hoc version")}${hasPlan ? "" : ", and no planned one"}.`;
  const judged = versions.filter(
    ({ met, planMet }) => met !== undefined && (!hasPlan || planMet !== undefined),
  );
  if (!hasPlan) {
    const met = judged.filter((version) => version.met);
    const isSplit = met.length > 0 && met.length < judged.length;
    return isSplit ? `${count} They disagree: the rule is met only in ${named(met)}.` : count;
  }
  const differing = judged.filter(differsFromPlan);
  const unjudged = versions.filter((version) => !judged.includes(version));
  const isComplete = unjudged.length === 0 && !judged.some(({ isEarlier }) => isEarlier);
  const agreement = judged.length > 1 ? "None changes the verdict." : "It does not change the verdict.";
  return [
    count,
    differing.length > 0 && `The verdict changes in ${named(differing)}.`,
    differing.length === 0 && isComplete && agreement,
    differing.length === 0 &&
      !isComplete &&
      judged.length > 0 &&
      `The verdict is the same in ${named(judged)}.`,
    unjudged.length > 0 && `There is no verdict to compare for ${named(unjudged)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Whether any post hoc version of a target reaches another verdict than its plan. */
export function postHocInWords(versions: Verdicts[], hasPlan: boolean): string {
  if (versions.length === 0) return "No version has been added.";
  const earlier = versions.filter(({ isEarlier }) => isEarlier);
  const caveat = earlier.length > 0 ? ` Only earlier outcomes were analysed in ${named(earlier)}.` : "";
  return agreementInWords(versions, hasPlan) + caveat;
}
