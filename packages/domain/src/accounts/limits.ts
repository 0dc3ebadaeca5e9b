/** What holds unless a setting says otherwise. */
export const DEFAULT_LIMITS = { idleMinutes: 30, requestsPerMinute: 3000, unfinishedJobs: 100 };

export const TOO_MANY_REQUESTS =
  "Too many requests have come from you in this minute. Wait a minute, then try again.";
