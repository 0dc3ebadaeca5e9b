import type { Model } from "@priorwork/stats/schema";
import type { Measure } from "../plan";
import {
  answersInWords,
  conductInWords,
  coveredSpan,
  type DesignDisplay,
  driftScale,
  formatBeside,
  formatStated,
  formatStatedPercent,
  formatValue,
  inPercent,
  sizesInWords,
  spanInWords,
  truthInWords,
  withUnit,
} from "../wording";
import { sampleSizeQuestion } from "./design-file";
import { comparisonOf, type DesignView, remarksOn, statedSpan } from "./figures";
import type { PlannedDesign } from "./types";

export const SINGLE_LOOK = "These figures cover a single final look.";

/** A design's settings, each with its name. */
export function designFacts(design: PlannedDesign, display: DesignDisplay): [label: string, text: string][] {
  const { sizes, assumed, targetPower, truths, assurance, estimation, conduct, simulation } = design;
  const spreads = Object.entries(sizes).flatMap(([arm, size]) =>
    "sd" in size ? `${withUnit(formatStated(size.sd), display)} on ${arm}` : [],
  );
  return [
    ["Size", sizesInWords(sizes, display)],
    ["Accrual and follow-up", conduct ? conductInWords(conduct, display) : ""],
    [simulation ? "Standard deviation" : "Standard deviation, taken as known", spreads.toSorted().join(", ")],
    ["Assumed truth", truthInWords(assumed, display)],
    ["Target power", formatStatedPercent(targetPower)],
    [`Range of the true ${driftScale(display).name}`, statedSpan(design, display)],
    ...truths.map(({ name, ...truth }): [string, string] => [
      `Truth “${name}”`,
      truthInWords(truth, display),
    ]),
    ["Belief for assurance", assurance ? truthInWords(assurance, display) : ""],
    ["Bias, error and coverage", estimation ? "computed" : ""],
    [
      "Simulation",
      simulation ? `${simulation.trials} trials at each truth, with seed ${simulation.seed}` : "",
    ],
    [
      "Share of the history that the weights keep",
      simulation?.overlap === undefined ? "" : formatStatedPercent(simulation.overlap),
    ],
  ];
}

type Designed = {
  plan: { design?: PlannedDesign; model: Pick<Model, "landmarks"> };
  context: { measure: Measure };
};

const factsOf = ({ plan: { design, model }, context }: Designed) =>
  new Map(
    design &&
      designFacts(design, { ...inPercent(context.measure), landmarks: model.landmarks }).filter(
        ([, text]) => text,
      ),
  );

/** How a design's own settings differ between two versions, in sentences. */
export function designChanges(earlier: Designed, later: Designed): string[] {
  const [was, now] = [factsOf(earlier), factsOf(later)];
  if (now.size === 0) return was.size === 0 ? [] : ["The design was removed."];
  if (was.size === 0) return [`A design was added, with ${now.get("Size")}.`];
  return [...new Set([...was.keys(), ...now.keys()])].flatMap((label) => {
    const [from, to] = [was.get(label), now.get(label)];
    if (from === to) return [];
    if (from && to) return `${label}: from ${from} to ${to}.`;
    return to ? `${label}: now ${to}.` : `${label}: no longer ${from}.`;
  });
}

/** What the stored sample-size question found: the size for the target power, and what borrowing saves. */
export const savingInWords = ({ design, result, display }: DesignView): string[] =>
  answersInWords(result, { solve: sampleSizeQuestion(design) }, display);

const without = (value: number | undefined, bound?: number) =>
  value === undefined ? "" : ` (${formatBeside(value, bound)} without borrowing)`;

/** The truth at which a success is false, as a clause. */
export const noBenefitInWords = (nullEffect: number, display: DesignDisplay): string =>
  nullEffect === (display.contrast === "difference" ? 0 : 1)
    ? "If the treatment makes no difference"
    : `If the treatment falls just short of what the rule asks (${truthInWords({ effect: nullEffect }, display)})`;

export const usualLimitInWords = (nominal: number): string =>
  `The usual limit for this rule is ${formatStatedPercent(nominal)}.`;

function falseSuccessInWords(view: DesignView): string[] {
  const { drift } = view.result;
  if (!drift) return [];
  const { axis, worst, noDrift, nominal, nullEffect } = drift;
  const scale = driftScale(view.display);
  const plain = comparisonOf(view);
  const [supposing, usual] = [noBenefitInWords(nullEffect, view.display), usualLimitInWords(nominal)];
  const largest = `${formatBeside(worst.typeOneError, nominal)}${without(plain?.worst.typeOneError, nominal)}`;
  if (axis === "judged") return [`${supposing}, the chance of a false success is ${largest}. ${usual}`];
  const over = `Across a ${scale.name} of ${spanInWords(coveredSpan(drift), scale)}`;
  const highestWithout = plain
    ? ` (without borrowing, its highest is ${formatBeside(plain.worst.typeOneError, nominal)})`
    : "";
  const atWorst = `${over}, that chance is highest at ${formatValue(worst.at, scale)}, where it is ${formatBeside(worst.typeOneError, nominal)}${highestWithout}. ${usual}`;
  if (noDrift === undefined) return [`${supposing}, the trial can still succeed by chance. ${atWorst}`];
  return [
    `${supposing}, and control patients fare as in the earlier studies, the chance of a false success is ${formatBeside(noDrift, nominal)}${without(plain?.noDrift, nominal)}.`,
    `They may fare differently. ${atWorst}`,
  ];
}

/** What a design risks and achieves, for a reader who is no statistician. */
export function designInPlainWords(view: DesignView): string[] {
  const { design, result, display, borrows } = view;
  const chance = (index: number, bound?: number) =>
    formatBeside(result.success[index] ?? 0, bound) +
    without(borrows ? result.noBorrowing?.success[index] : undefined, bound);
  const aim = `The aim is ${formatStatedPercent(design.targetPower)}.`;
  return [
    `The trial is planned for ${sizesInWords(design.sizes, display)}.`,
    ...(design.conduct ? [conductInWords(design.conduct, display)] : []),
    `If the treatment works as assumed (${truthInWords(design.assumed, display)}), the chance that the trial succeeds is ${chance(0, design.targetPower)}. ${aim}`,
    ...(design.assurance
      ? [`Allowing for doubt about that assumption, the chance is ${chance(design.truths.length + 1)}.`]
      : []),
    ...falseSuccessInWords(view),
    savingInWords(view).join(" "),
    remarksOn(view).join(" "),
  ];
}
