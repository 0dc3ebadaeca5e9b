export { getEditor } from "./get-editor";
export { getVersion } from "./get-version";
export { runVersion } from "./run-version";
export { saveDraft } from "./save-draft";
export { saveVersion } from "./save-version";
export { acknowledgeChanges } from "./seen-sources";
export { takeSettings } from "./take-settings";
export { getDraft } from "./get-draft";
