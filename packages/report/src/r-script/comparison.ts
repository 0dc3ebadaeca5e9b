import type { Criterion, Decision, Figure, Posterior, Summary } from "@priorwork/stats/schema";
import { number, text } from "./syntax";

/** Any of a summary's figures, with their Monte Carlo errors if Priorwork sampled them. */
export type Compared = Partial<Summary> & { monteCarloError?: Partial<Summary> };
type Judged = Pick<Posterior, "above"> & { monteCarloError?: Pick<Posterior, "above"> };
type Criteria = { criteria: (Decision["criteria"][number] & { monteCarloError?: number })[] };

export const CONTRASTS = {
  difference: "treatment - control",
  ratio: "treatment / control",
  oddsRatio: "(treatment / (1 - treatment)) / (control / (1 - control))",
};

/** `call` is the draws, a statistic of them, and its arguments. */
export function row(name: string, figure: Figure | undefined, call: string, error?: Figure): string[] {
  if (figure === null || figure === undefined) return [];
  const its = error ? `, its_error = ${Number(error.toPrecision(2))}` : "";
  return [`compare(${text(name)}, ${Number(figure.toPrecision(6))}, ${call}${its})`];
}

/** A ratio's mean can rest on draws too rare to be seen, so only its quantiles are compared. */
export function summaryRows(
  name: string,
  draws: string,
  summary: Compared | undefined,
  level: number,
  hasMoments = true,
): string[] {
  if (!summary) return [];
  const tail = Number(((1 - level) / 2).toPrecision(9));
  const of = (field: keyof Summary, label: string, statistic: string) =>
    row(`${name} ${label}`, summary[field], `${draws}, ${statistic}`, summary.monteCarloError?.[field]);
  const quantile = (field: keyof Summary, probability: number) =>
    of(field, `${number(Number((100 * probability).toPrecision(9)))}%`, `quantile, ${number(probability)}`);
  return [
    ...(hasMoments && summary.sd ? [...of("mean", "mean", "mean"), ...of("sd", "sd", "sd")] : []),
    ...quantile("lower", tail),
    ...quantile("median", 0.5),
    ...quantile("upper", 1 - tail),
  ];
}

/** The probability above each threshold, and that of each criterion. */
export function probabilityRows(
  draws: string,
  thresholds: number[],
  judged: Judged | undefined,
  decision: Criteria | undefined,
): string[] {
  const probability = ({ above, below }: Omit<Criterion, "probability">, figure?: Figure, error?: Figure) => {
    const claim = above === undefined ? `${draws} < ${number(below!)}` : `${draws} > ${number(above)}`;
    return row(`P(${claim})`, figure, `${claim}, mean`, error);
  };
  return [
    ...thresholds.flatMap((above, index) =>
      probability({ above }, judged?.above?.[index], judged?.monteCarloError?.above?.[index]),
    ),
    ...(decision?.criteria ?? []).flatMap((own) => probability(own, own.posterior, own.monteCarloError)),
  ];
}

/** Prints each of Priorwork's figures beside the script's own. */
export function comparisonLines(rows: string[], engine = "JAGS", isApproximate = false): string[] {
  const allowance = isApproximate
    ? [
        "# RBesT samples the meta-analysis and then fits a mixture to it, where Priorwork integrates. So figures agree if",
        "# they differ by less than five Monte Carlo errors and a fifth of a standard deviation.",
      ]
    : [
        "# Figures agree if they differ by less than five Monte Carlo errors and a hundredth of a standard deviation.",
      ];
  return [
    ...allowance,
    "# Where Priorwork's figure is itself sampled, its error is counted too.",
    "compare <- function(figure, Priorwork, draws, statistic, ..., its_error = 0) {",
    `  ${engine} <- unname(statistic(draws, ...))`,
    "  mc_error <- sqrt(var(apply(matrix(draws, ncol = 20), 2, statistic, ...)) / 20 + its_error^2)",
    "  spread <- if (is.logical(draws)) max(sd(draws), 0.02) else IQR(draws) / 1.35",
    `  agrees <- abs(Priorwork - ${engine}) < 5 * mc_error + spread / ${isApproximate ? 5 : 100} + 1e-6 * abs(Priorwork)`,
    `  data.frame(figure, Priorwork, ${engine}, mc_error, agrees)`,
    "}",
    `figures <- rbind(\n  ${[...new Set(rows)].join(",\n  ")}\n)`,
    "options(width = 120)",
    "print(figures, digits = 4, row.names = FALSE)",
    'cat(sum(figures$agrees), "of", nrow(figures), "figures agree.\\n")',
  ];
}
