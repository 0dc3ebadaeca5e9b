import { isAdjusted, mixtureErrorInWords, notesInWords } from "@priorwork/domain/wording";
import { isSurvival, type Result } from "@priorwork/stats/schema";
import manifest from "../../../package.json" with { type: "json" };
import { bullets, paragraph } from "../../model";
import { samplingBlocks } from "./covariates";
import { survivalAccuracy } from "./survival";

export const softwareInWords = (engines: string[]) =>
  `Priorwork ${manifest.version} wrote this document, from figures computed by version ${[...new Set(engines)].join(" and ")} of its engine.`;

/** `model` is the plan's, where `result` is of its history alone. */
export function accuracyBlocks(result: Result, model = result.model) {
  if (isAdjusted(model))
    return [...samplingBlocks(model), bullets(result.regression ? notesInWords(result) : [])];
  const [mixture, notes] = [mixtureErrorInWords(result), notesInWords(result)];
  return [
    ...(isSurvival(result)
      ? survivalAccuracy(result)
      : [
          paragraph(
            "Posterior distributions are in closed form where the prior is conjugate, and are otherwise found by adaptive " +
              "numerical integration. Nothing is sampled, so there is no Monte Carlo error, random seed or convergence " +
              "diagnostic. Two integration rules must agree on each distribution's total to one part in ten million, or " +
              "the fit stops and gives no figure. Estimates are good to about six digits of their distribution's width.",
          ),
        ]),
    mixture !== undefined &&
      paragraph(
        `The prior has no closed form, so a conjugate mixture was fitted to it, for export and for its effective sample size. ${mixture}`,
      ),
    notes.length > 0 && paragraph("Some figures do not exist, or need care:"),
    bullets(notes),
  ];
}
