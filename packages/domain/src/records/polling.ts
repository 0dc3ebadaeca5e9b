/** Milliseconds before asking about a job again: soon at first, and less often as it goes on. */
export const pollDelay = (asked: number): number => Math.min(100 * 1.3 ** asked, 1000);
