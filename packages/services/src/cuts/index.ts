export { correctCut } from "./correct-cut";
export { enterCut } from "./enter-cut";
export { getStrandedPlan } from "./get-stranded-plan";
export { listCuts } from "./list-cuts";
export { getRelease, releaseCut } from "./release-cut";
export { listCharacteristics, passBaseline, previewBaseline } from "./pass-baseline";
export { logTries } from "./tries";
