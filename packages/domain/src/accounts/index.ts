export * from "./limits";
export * from "./methods";
export * from "./provider";
