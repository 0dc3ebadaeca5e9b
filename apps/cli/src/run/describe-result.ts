import {
  biasAllowanceInWords,
  borrowedScale,
  borrowingFindings,
  capitalize,
  claimInWords,
  conflictFindings,
  contrastScale,
  type Display,
  formatInterval,
  formatStatedPercent,
  methodInWords,
  mixtureErrorInWords,
  notesInWords,
  parameterScale,
  priorImplications,
  summaryFormat,
} from "@priorwork/domain/wording";
import { variableRanges } from "@priorwork/stats";
import {
  type Analysis,
  formatFigure,
  formatProbability,
  type Inference,
  type Model,
  type Posterior,
  type Result,
  type Summary,
} from "@priorwork/stats/schema";
import { displayOf, paragraphs, table } from "../plain-text";

function estimates(result: Result, display: Display): string[] {
  const alone = "  without borrowing";
  const listed: [string, Summary | undefined][] = [
    [`Prior ${borrowedScale(display).name}`, result.prior],
    [capitalize(borrowedScale(display).name), result.control],
    [alone, result.noBorrowing?.control],
    [`Treatment ${parameterScale(display).name}`, result.treatment],
    [capitalize(contrastScale(display).name), result.effect],
    [alone, result.noBorrowing?.effect],
  ];
  const rows = listed.flatMap(([name, summary]) => {
    if (!summary) return [];
    const figures = [summary.mean, summary.sd, summary.median].map(summaryFormat(summary));
    return [[name, ...figures, formatInterval(summary)]];
  });
  return table([
    ["", "Mean", "SD", "Median", `${formatStatedPercent(result.model.level)} interval`],
    ...rows,
  ]);
}

type Claim = (bound: { above?: number; below?: number }) => string;

type Judged = { control?: object & Pick<Posterior, "above"> } & Pick<Inference, "effect" | "decision">;

/** The probability of each threshold and criterion, and the verdict, beside those without borrowing. */
export function probabilities(
  result: Judged & { model: Pick<Model, "thresholds" | "success">; noBorrowing?: Judged },
  claim: Claim,
): string[] {
  const columns = result.noBorrowing ? [result, result.noBorrowing] : [result];
  const thresholds = result.model.thresholds.map((above, index) => [
    `P(${claim({ above })})`,
    ...columns
      .flatMap(({ effect, control }) => (effect ?? control)?.above?.slice(index, index + 1) ?? [])
      .map((p) => formatProbability(p)),
  ]);
  const criteria = (result.model.success ?? []).map((criterion, index) => [
    `P(${claim(criterion)}), to exceed ${formatStatedPercent(criterion.probability)}`,
    ...columns
      .flatMap(({ decision }) => decision?.criteria.slice(index, index + 1) ?? [])
      .map(({ posterior }) => formatProbability(posterior, criterion.probability)),
  ]);
  const verdict = [
    "Success rule",
    ...columns.flatMap(({ decision }) => (decision ? [decision.met ? "met" : "not met"] : [])),
  ];
  const rows = [...thresholds, ...criteria, verdict].filter((row) => row.length > 1);
  return rows.length === 0
    ? []
    : table([["", "This prior", "No borrowing"].slice(0, columns.length + 1), ...rows]);
}

function tipping({ model, tipping: found = [] }: Result, analysis: Analysis, claim: Claim): string[] {
  return (model.tipping ?? []).map((request, index) => {
    const values = found[index]?.map((value) => formatFigure(value, 4)) ?? [];
    const bound = formatStatedPercent(request.probability);
    const range = variableRanges(analysis).find(({ vary }) => vary === request.vary);
    const searched = `from ${formatFigure(range?.from)} to ${formatFigure(range?.to)}`;
    return values.length > 0
      ? `P(${claim(request)}) crosses ${bound} at ${request.vary} ${values.join(" and ")}.`
      : `P(${claim(request)}) does not cross ${bound} as ${request.vary} varies ${searched}.`;
  });
}

function fittedMixture(result: Result): string[] {
  const components = result.mixture?.prior.components.map(({ family: _family, ...figures }) => figures);
  if (!components?.[0]) return [];
  // A stated gamma may have a scale, where a fitted one has a rate.
  const names = [...new Set(components.flatMap((figures) => Object.keys(figures)))];
  const rows = components.map((figures: Record<string, number>, index) => [
    `  ${index + 1}`,
    ...names.map((name) => formatFigure(figures[name], 5)),
  ]);
  const title = `${capitalize(result.mixture?.prior.components[0]?.family ?? "")} mixture fitted to the prior`;
  return [...table([[title, ...names], ...rows]), mixtureErrorInWords(result) ?? ""];
}

/** A result as plain text, in the words that the workspace uses. */
export function describeResult(result: Result, analysis: Analysis): string {
  const display = displayOf(analysis);
  const claim: Claim = (bound) =>
    result.effect
      ? claimInWords(bound, display)
      : `${borrowedScale(display).name} ${bound.above === undefined ? `< ${bound.below}` : `> ${bound.above}`}`;
  const findings = [...borrowingFindings(result, display), ...conflictFindings(result)];
  const sections = [
    [methodInWords(result.model, display), ...priorImplications(result, display)],
    estimates(result, display),
    probabilities(result, claim),
    tipping(result, analysis, claim),
    [biasAllowanceInWords(result, display)].filter((sentence) => sentence !== undefined),
    findings.flatMap(({ term, value, caveat }) => [`${term}: ${value}`, ...(caveat ? [`  ${caveat}`] : [])]),
    fittedMixture(result),
    result.warnings.map(({ message }) => `Warning. ${message}`),
    notesInWords(result).map((note) => `Note. ${note}`),
  ];
  return paragraphs(sections);
}
