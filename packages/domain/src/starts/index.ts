export { carrySettings, type Destination, type Origin } from "./carry-settings";
export { startingPatch } from "./starting-patch";
export { templatePatch, templatesFor } from "./templates";
