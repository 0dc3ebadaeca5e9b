export { listAccountEvents, listProjectEvents } from "./list-events";
export { verifyAccountChain, verifyProjectChain } from "./verify-chain";
