import { emphasis, type Inline, link, reference, references, type Section, section } from "../../model";

type Work = [authors: string, title: string, journal: string, place: string, doi: string];

const WORKS = {
  austin: [
    "Austin PC",
    "Balance diagnostics for comparing the distribution of baseline covariates between treatment groups in propensity-score matched samples",
    "Statistics in Medicine",
    "2009;28(25):3083–3107",
    "10.1002/sim.3697",
  ],
  box: [
    "Box GEP",
    "Sampling and Bayes' inference in scientific modelling and robustness",
    "Journal of the Royal Statistical Society, Series A",
    "1980;143(4):383–430",
    "10.2307/2982063",
  ],
  duan: [
    "Duan Y, Ye K, Smith EP",
    "Evaluating water quality using power priors to incorporate historical information",
    "Environmetrics",
    "2006;17(1):95–106",
    "10.1002/env.752",
  ],
  elir: [
    "Neuenschwander B, Weber S, Schmidli H, O'Hagan A",
    "Predictively consistent prior effective sample sizes",
    "Biometrics",
    "2020;76(2):578–587",
    "10.1111/biom.13252",
  ],
  hobbs2011: [
    "Hobbs BP, Carlin BP, Mandrekar SJ, Sargent DJ",
    "Hierarchical commensurate and power prior models for adaptive incorporation of historical information in clinical trials",
    "Biometrics",
    "2011;67(3):1047–1056",
    "10.1111/j.1541-0420.2011.01564.x",
  ],
  hobbs2012: [
    "Hobbs BP, Sargent DJ, Carlin BP",
    "Commensurate priors for incorporating historical information in clinical trials using general and generalized linear models",
    "Bayesian Analysis",
    "2012;7(3):639–674",
    "10.1214/12-BA722",
  ],
  holford: [
    "Holford TR",
    "The analysis of rates and of survivorship using log-linear models",
    "Biometrics",
    "1980;36(2):299–305",
    "10.2307/2529982",
  ],
  ibrahim: [
    "Ibrahim JG, Chen MH",
    "Power prior distributions for regression models",
    "Statistical Science",
    "2000;15(1):46–60",
    "10.1214/ss/1009212673",
  ],
  kaplan: [
    "Kaplan EL, Meier P",
    "Nonparametric estimation from incomplete observations",
    "Journal of the American Statistical Association",
    "1958;53(282):457–481",
    "10.1080/01621459.1958.10501452",
  ],
  map: [
    "Neuenschwander B, Capkun-Niggli G, Branson M, Spiegelhalter DJ",
    "Summarizing historical information on controls in clinical trials",
    "Clinical Trials",
    "2010;7(1):5–18",
    "10.1177/1740774509356002",
  ],
  pocock: [
    "Pocock SJ",
    "The combination of randomized and historical controls in clinical trials",
    "Journal of Chronic Diseases",
    "1976;29(3):175–188",
    "10.1016/0021-9681(76)90044-8",
  ],
  royston: [
    "Royston P, Parmar MKB",
    "Restricted mean survival time: an alternative to the hazard ratio for the design and analysis of randomized trials with a time-to-event outcome",
    "BMC Medical Research Methodology",
    "2013;13:152",
    "10.1186/1471-2288-13-152",
  ],
  psis: [
    "Vehtari A, Simpson D, Gelman A, Yao Y, Gabry J",
    "Pareto smoothed importance sampling",
    "Journal of Machine Learning Research",
    "2024;25(72):1–58",
    "10.48550/arXiv.1507.02646",
  ],
  rosenbaum: [
    "Rosenbaum PR, Rubin DB",
    "The central role of the propensity score in observational studies for causal effects",
    "Biometrika",
    "1983;70(1):41–55",
    "10.1093/biomet/70.1.41",
  ],
  schmidli: [
    "Schmidli H, Gsteiger S, Roychoudhury S, O'Hagan A, Spiegelhalter D, Neuenschwander B",
    "Robust meta-analytic-predictive priors in clinical trials with historical control information",
    "Biometrics",
    "2014;70(4):1023–1032",
    "10.1111/biom.12242",
  ],
  yang: [
    "Yang P, Zhao Y, Nie L, Vallejo J, Yuan Y",
    "SAM: self-adapting mixture prior to dynamically borrow information from historical data in clinical trials",
    "Biometrics",
    "2023;79(4):2857–2868",
    "10.1111/biom.13927",
  ],
} satisfies Record<string, Work>;

const PREFIX = "work-";

export const cite = (work: keyof typeof WORKS): Inline => reference(PREFIX + work);

const ENTRIES = new Map(
  Object.entries(WORKS).map(([name, [authors, title, journal, place, doi]]) => [
    PREFIX + name,
    [
      `${authors}. ${title}. `,
      emphasis(journal),
      ` ${place}. `,
      link(`doi:${doi}`, `https://doi.org/${doi}`),
    ],
  ]),
);

function referredTo(part: unknown): unknown[] {
  if (typeof part !== "object" || part === null || "chart" in part) return [];
  return "kind" in part && part.kind === "reference" && "to" in part
    ? [part.to]
    : Object.values(part).flatMap(referredTo);
}

/** In the order of their first mention. */
const citedIn = (parts: object) =>
  [...new Set(referredTo(parts))].flatMap((id) => {
    const text = ENTRIES.get(String(id));
    return text ? { id: String(id), text } : [];
  });

/** The sections, and then the works that they cite, if any. */
export function withReferences(sections: Section[]): Section[] {
  const cited = citedIn(sections);
  return cited.length > 0 ? [...sections, section("References", references(cited))] : sections;
}

/** A passage with no formula or cross-reference, and the works that it cites, to paste elsewhere. */
export function asPlainText(passage: Inline[]): string {
  const cited = citedIn(passage);
  const plain = (inline: Inline) => {
    if (typeof inline === "string") return inline;
    if (inline.kind === "reference") return `[${cited.findIndex(({ id }) => id === inline.to) + 1}]`;
    return inline.kind === "math" ? inline.tex : inline.text;
  };
  const list = cited.map(({ text }, index) => `${index + 1}. ${text.map(plain).join("")}`);
  return [passage.map(plain).join(""), list.join("\n")].join("\n\n").trim();
}
