export { describeExport } from "./describe-export";
export { downloadImport } from "./download-import";
export { prepareBundle } from "./draft-plans";
export { exportBundle } from "./export-bundle";
export * from "./get-import";
export * from "./import-bundle";
export * from "./manage-import";
