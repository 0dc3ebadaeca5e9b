export { countThreads, getThread, getThreadsOn, listThreads } from "./get-threads";
export { reopenThread, resolveThread } from "./resolve-thread";
export { editComment, replyToThread, startThread } from "./write-comment";
