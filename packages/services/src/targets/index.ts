export { createTarget } from "./create-target";
export { listTargets } from "./list-targets";
export { reorderTargets } from "./reorder-targets";
export { updateTarget } from "./update-target";
