export { listCovariates } from "./characteristics";
export { exportRows } from "./export-rows";
export { previewDesign } from "./preview-design";
export { previewFit, previewWeights } from "./previews";
