export * from "./connect";
export * from "./generated/client";
export * from "./secrets";
