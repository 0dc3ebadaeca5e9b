export { getBalance } from "./get-balance";
export { getSource } from "./get-source";
export { importSources, previewImport } from "./import-sources";
export { listSources } from "./list-sources";
export { saveSource } from "./save-source";
