import { formatFigure, priorAsMixture } from "@priorwork/stats";
import { fromRbest, toRbest } from "@priorwork/stats/rbest";
import { eachFile } from "../each-file";

const ENDPOINTS = { beta: "binary", gamma: "count", normal: "continuous" } as const;

/** Prints an analysis whose given prior is the mixture that RBesT wrote. */
export const importMixture = (file: string): Promise<number> =>
  eachFile(
    [file],
    (input) => {
      const { family, prior, referenceSd } = fromRbest(input);
      return { endpoint: ENDPOINTS[family], borrowing: { method: "given", prior }, referenceSd };
    },
    { named: false },
  );

/** Prints an analysis's whole prior for RBesT. */
export const exportMixture = (file: string): Promise<number> =>
  eachFile(
    [file],
    (input) => {
      const { prior, referenceSd, largestGap } = priorAsMixture(input);
      if (largestGap !== undefined) {
        process.stderr.write(
          `${file}: This mixture approximates the prior. Their probabilities differ by up to ${formatFigure(largestGap, 2)}.\n`,
        );
      }
      return toRbest(prior, referenceSd);
    },
    { named: false },
  );
