export { listCovariates } from "./characteristics";
export { previewFit, previewWeights } from "./previews";
