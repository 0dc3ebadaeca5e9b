export { cancelRun, getRunStatus, restartRun } from "./follow-run";
