export const POLL_MS = 150;

type Job = { state: string } | null | undefined;

export const isPending = (job: Job) => job?.state === "queued" || job?.state === "running";

/** When to ask about a job again, for a query's `refetchInterval`. */
export const nextPoll = (job: Job) => isPending(job) && POLL_MS;
