export * from "./builders";
export type * from "./document";
