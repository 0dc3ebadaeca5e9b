import type { Analysis, Criterion, Figure, Result, Summary } from "@priorwork/stats/schema";
import { borrowedArm, borrowedName, number } from "./syntax";

/** The figures that a script checks. */
export type Checked = Pick<Result, "prior" | "control" | "treatment" | "effect" | "decision">;

const CONTRASTS = {
  difference: "treatment - control",
  ratio: "treatment / control",
  oddsRatio: "(treatment / (1 - treatment)) / (control / (1 - control))",
};

const row = (name: string, figure: Figure | undefined, ...call: string[]) =>
  figure === null || figure === undefined
    ? []
    : [`compare("${name}", ${Number(figure.toPrecision(6))}, ${call.join(", ")})`];

/** A ratio's mean can rest on draws too rare to be seen, so only its quantiles are compared. */
function summaryRows(
  name: string,
  draws: string,
  summary: Summary | undefined,
  level: number,
  hasMoments = true,
) {
  if (!summary) return [];
  const tail = Number(((1 - level) / 2).toPrecision(9));
  const quantile = (figure: Figure, probability: number) =>
    row(
      `${name} ${number(Number((100 * probability).toPrecision(9)))}%`,
      figure,
      draws,
      "quantile",
      number(probability),
    );
  return [
    ...(hasMoments && summary.sd
      ? [...row(`${name} mean`, summary.mean, draws, "mean"), ...row(`${name} sd`, summary.sd, draws, "sd")]
      : []),
    ...quantile(summary.lower, tail),
    ...quantile(summary.median, 0.5),
    ...quantile(summary.upper, 1 - tail),
  ];
}

function rowsOf(analysis: Analysis, figures: Checked): string[] {
  const { level, contrast, thresholds, current } = analysis;
  const own = borrowedName(analysis);
  if (!borrowedArm(analysis) && !current?.treatment) return summaryRows("prior", own, figures.prior, level);
  const judged = current?.treatment ? "effect" : own;
  const probability = ({ above, below }: Omit<Criterion, "probability">, figure: Figure | undefined) => {
    const claim = above === undefined ? `${judged} < ${number(below!)}` : `${judged} > ${number(above)}`;
    return row(`P(${claim})`, figure, claim, "mean");
  };
  const rows = [
    ...summaryRows("control", "control", figures.control, level),
    ...summaryRows("treatment", "treatment", figures.treatment, level),
    ...summaryRows("effect", "effect", figures.effect, level, contrast === "difference"),
    ...thresholds.flatMap((above, index) =>
      probability({ above }, (figures.effect ?? figures.control)?.above?.[index]),
    ),
    ...(figures.decision?.criteria ?? []).flatMap((criterion) => probability(criterion, criterion.posterior)),
  ];
  return [...new Set(rows)];
}

/** Prints each of Priorwork's figures beside the script's own, from the draws under each parameter's name. */
export function comparisonLines(
  analysis: Analysis,
  figures: Checked,
  engine: string,
  isApproximate: boolean,
): string[][] {
  const allowance = isApproximate
    ? [
        "# RBesT samples the meta-analysis and then fits a mixture to it, where Priorwork integrates. So figures agree if",
        "# they differ by less than five Monte Carlo errors and a fifth of a standard deviation.",
      ]
    : [
        "# Figures agree if they differ by less than five Monte Carlo errors and a hundredth of a standard deviation.",
      ];
  return [
    analysis.current?.treatment ? [`effect <- ${CONTRASTS[analysis.contrast]}`] : [],
    [
      ...allowance,
      "compare <- function(figure, Priorwork, draws, statistic, ...) {",
      `  ${engine} <- unname(statistic(draws, ...))`,
      "  mc_error <- sd(apply(matrix(draws, ncol = 20), 2, statistic, ...)) / sqrt(20)",
      "  spread <- if (is.logical(draws)) max(sd(draws), 0.02) else IQR(draws) / 1.35",
      `  agrees <- abs(Priorwork - ${engine}) < 5 * mc_error + spread / ${isApproximate ? 5 : 100} + 1e-6 * abs(Priorwork)`,
      `  data.frame(figure, Priorwork, ${engine}, mc_error, agrees)`,
      "}",
      `figures <- rbind(\n  ${rowsOf(analysis, figures).join(",\n  ")}\n)`,
      "print(figures, digits = 4, row.names = FALSE)",
      'cat(sum(figures$agrees), "of", nrow(figures), "figures agree.\\n")',
    ],
  ];
}
