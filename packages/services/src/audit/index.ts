export { agreeKey, trustingFormerKeys } from "./agree-key";
export { openMemoryNotary } from "./memory-notary";
export { listAccountActors, listAccountEvents, listProjectActors, listProjectEvents } from "./list-events";
export { appointNotary, cookieKeyOf, openNotary } from "./notary";
export { recordAccountExport, recordProjectExport } from "./record-export";
export { keepSigning } from "./sign-chains";
export * from "./verify-chain";
