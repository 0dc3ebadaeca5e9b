export { DAY, later, MINUTE } from "./clock";
export { type Caller, command, query, type UseCase, writes } from "./define";
export * from "./errors";
export * from "./guards";
export { kept } from "./kept";
export * from "./outcome";
export * from "./stored-json";
export { demandDistinctName } from "./names";
