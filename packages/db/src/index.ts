export * from "./connect";
export * from "./generated/client";
