export { createProject } from "./create-project";
export { getAfterUnblinding } from "./get-after-unblinding";
export { getHome } from "./get-home";
export { getOverview } from "./get-overview";
export { getProject } from "./get-project";
export { setBaseline } from "./set-baseline";
export { setSelectionCriteria, updateProject } from "./update-project";
export { archiveProject, restoreProject } from "./archive-project";
export { declareUnblinding } from "./declare-unblinding";
