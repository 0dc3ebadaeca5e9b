export * from "./approvers";
export * from "./checklist";
export * from "./completeness";
export * from "./inputs";
export * from "./items";
export * from "./signatures";
export * from "./state";
export * from "./turns";
