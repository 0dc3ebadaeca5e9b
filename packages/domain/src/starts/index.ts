export { carrySettings, type Destination, type Origin } from "./carry-settings";
export { startingPatch } from "./starting-patch";
export { suggestedTemplate, templatePatch, templatesFor } from "./templates";
