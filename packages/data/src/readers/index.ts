export { readTable } from "./read-table";
export { checkFileSize } from "./refuse";
