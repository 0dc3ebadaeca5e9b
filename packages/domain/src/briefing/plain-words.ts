import type { Criterion } from "@priorwork/stats/schema";
import { ofEachChoice } from "../methods/profiles";
import type { Plan, PlanContext, RationaleName } from "../plan";
import { describeChanges } from "../scenarios";
import { contrastScale, type Display, formatStatedPercent, statedOn } from "../wording";

/** What each prior choice decides, for a reader who is no statistician. */
export const CHOICE_MEANINGS: Record<RationaleName, string> = {
  ...ofEachChoice("meaning"),
  informativeWeight:
    "How likely it is, before this trial, that the history applies. The rest is kept for the chance that it does not, so the analysis lets go of the history if the trial disagrees with it.",
  selfAdapting:
    "The trial's own results decide how likely it is that the history applies. This is the gap from the history that is large enough to matter: a smaller one lets go sooner, but is harder to tell from chance.",
  similarity:
    "A source comes from another population. Borrowing from it assumes that the two are alike in what matters for this outcome.",
  covariates:
    "Earlier participants are compared with those in this trial who are like them in these respects. Differences in anything else are not allowed for.",
  weighting:
    "Earlier participants who resemble those in this trial count for more, and the others for less or not at all.",
  comparator:
    "An earlier trial's treatment effect is borrowed too, so it must be against the same comparator.",
  analysisConventions:
    "An earlier trial's treatment effect is borrowed too, so it must count participants and missing outcomes in the same way.",
  trialConduct:
    "An earlier trial's treatment effect is borrowed too, so its masking, adherence and background care must be comparable.",
  elicitation: "Part of what is assumed rests on the opinion of experts, and not on data.",
};

/** The words that name a choice's settings, where its own name does not. */
const NAMED_AS: Partial<Record<RationaleName, string>> = {
  ...ofEachChoice("namedAs"),
  comparator: "historical arms",
  analysisConventions: "historical arms",
  trialConduct: "historical arms",
  informativeWeight: "informative weight",
  selfAdapting: "informative weight",
};

/** The settings that one choice of a plan stands for. */
export function settingsInWords(
  { plan, context }: { plan: Plan; context: PlanContext },
  name: RationaleName,
): string {
  const inputs = { ...plan, context };
  const { fixed = [] } = describeChanges(inputs, inputs).find(({ kind }) => kind === "prior") ?? {};
  return fixed
    .filter((sentence) =>
      sentence
        .toLowerCase()
        .split(":")[0]
        ?.includes(NAMED_AS[name] ?? name),
    )
    .join(" ");
}

/** The success rule without its notation. */
export function ruleInPlainWords(success: Criterion[], display: Display): string {
  const scale = contrastScale(display);
  const parts = success.map(({ above, below, probability }) => {
    const bound = statedOn(above ?? below ?? 0, scale);
    const side = above === undefined ? "below" : "above";
    return `more than ${formatStatedPercent(probability)} sure that the ${scale.name} is ${side} ${bound}`;
  });
  return `The trial succeeds if the analysis ends up ${parts.join(", and ")}.`;
}
