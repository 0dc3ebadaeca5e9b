export { endStreams, followChanges, getStreamStart, mayFollow } from "./follow-changes";
