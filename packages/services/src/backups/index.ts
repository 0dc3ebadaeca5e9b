// For whoever runs the server, at its command line. No account or request reaches these.
export { backUp } from "./back-up";
export { checkBackup, type CheckedBackup } from "./check-backup";
export { type Consent, restore } from "./restore";
