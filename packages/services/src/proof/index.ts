// Needs no database, so that an exported trail can be checked anywhere.
export { checkChain, type Signed, type Verdict } from "./check-chain";
export {
  type Checkpoint,
  checkpointSchema,
  fingerprintOf,
  isAuthentic,
  isSignedBy,
  publicKeyOf,
  signCheckpoint,
} from "./checkpoint";
export { hashOfLink, type Link } from "./link";
