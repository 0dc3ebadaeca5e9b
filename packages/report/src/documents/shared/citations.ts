import type { Work } from "@priorwork/domain/methods/accounts";
import { emphasis, type Inline, link, references, type Section, section } from "../../model";

/** A method's own are in its folder in the domain. */
const WORKS = {
  austin: {
    authors: "Austin PC",
    title:
      "Balance diagnostics for comparing the distribution of baseline covariates between treatment groups in propensity-score matched samples",
    journal: "Statistics in Medicine",
    place: "2009;28(25):3083–3107",
    doi: "10.1002/sim.3697",
  },
  box: {
    authors: "Box GEP",
    title: "Sampling and Bayes' inference in scientific modelling and robustness",
    journal: "Journal of the Royal Statistical Society, Series A",
    place: "1980;143(4):383–430",
    doi: "10.2307/2982063",
  },
  elir: {
    authors: "Neuenschwander B, Weber S, Schmidli H, O'Hagan A",
    title: "Predictively consistent prior effective sample sizes",
    journal: "Biometrics",
    place: "2020;76(2):578–587",
    doi: "10.1111/biom.13252",
  },
  holford: {
    authors: "Holford TR",
    title: "The analysis of rates and of survivorship using log-linear models",
    journal: "Biometrics",
    place: "1980;36(2):299–305",
    doi: "10.2307/2529982",
  },
  kaplan: {
    authors: "Kaplan EL, Meier P",
    title: "Nonparametric estimation from incomplete observations",
    journal: "Journal of the American Statistical Association",
    place: "1958;53(282):457–481",
    doi: "10.1080/01621459.1958.10501452",
  },
  royston: {
    authors: "Royston P, Parmar MKB",
    title:
      "Restricted mean survival time: an alternative to the hazard ratio for the design and analysis of randomized trials with a time-to-event outcome",
    journal: "BMC Medical Research Methodology",
    place: "2013;13:152",
    doi: "10.1186/1471-2288-13-152",
  },
  psis: {
    authors: "Vehtari A, Simpson D, Gelman A, Yao Y, Gabry J",
    title: "Pareto smoothed importance sampling",
    journal: "Journal of Machine Learning Research",
    place: "2024;25(72):1–58",
    doi: "10.48550/arXiv.1507.02646",
  },
  rosenbaum: {
    authors: "Rosenbaum PR, Rubin DB",
    title: "The central role of the propensity score in observational studies for causal effects",
    journal: "Biometrika",
    place: "1983;70(1):41–55",
    doi: "10.1093/biomet/70.1.41",
  },
  schmidli: {
    authors: "Schmidli H, Gsteiger S, Roychoudhury S, O'Hagan A, Spiegelhalter D, Neuenschwander B",
    title: "Robust meta-analytic-predictive priors in clinical trials with historical control information",
    journal: "Biometrics",
    place: "2014;70(4):1023–1032",
    doi: "10.1111/biom.12242",
  },
  yang: {
    authors: "Yang P, Zhao Y, Nie L, Vallejo J, Yuan Y",
    title:
      "SAM: self-adapting mixture prior to dynamically borrow information from historical data in clinical trials",
    journal: "Biometrics",
    place: "2023;79(4):2857–2868",
    doi: "10.1111/biom.13927",
  },
} satisfies Record<string, Omit<Work, "id">>;

type Citation = Inline & { to: string; work: Work };

/** A reference that carries its work, so that the list of references needs no register. */
export function cite(cited: Work | keyof typeof WORKS): Citation {
  const work = typeof cited === "string" ? { id: cited, ...WORKS[cited] } : cited;
  return { kind: "reference", to: `work-${work.id}`, work };
}

const entryOf = ({ authors, title, journal, place, doi }: Work) => [
  `${authors}. ${title}. `,
  emphasis(journal),
  ` ${place}. `,
  link(`doi:${doi}`, `https://doi.org/${doi}`),
];

function citationsIn(part: unknown): Citation[] {
  if (typeof part !== "object" || part === null || "chart" in part) return [];
  return "work" in part ? [part as Citation] : Object.values(part).flatMap(citationsIn);
}

/** In the order of their first mention. */
const citedIn = (parts: object) =>
  [...new Map(citationsIn(parts).map(({ to, work }) => [to, work]))].map(([id, work]) => ({
    id,
    text: entryOf(work),
  }));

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
