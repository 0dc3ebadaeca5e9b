export * from "./inputs";
export * from "./mentions";
export * from "./subjects";
export * from "./turns";
