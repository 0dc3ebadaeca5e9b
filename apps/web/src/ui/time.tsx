const DAY = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeZone: "UTC" });

/** A calendar day given as YYYY-MM-DD, or the day of a moment. */
export const formatDay = (day: string | Date) => DAY.format(new Date(day));

/** Always in UTC, so that everyone on a team quotes the same time. */
export function Time({ at, seconds }: { at: Date; seconds?: boolean }) {
  const iso = at.toISOString();
  return (
    <time dateTime={iso} style={{ whiteSpace: "nowrap" }}>
      {formatDay(at)}, {iso.slice(11, seconds ? 19 : 16)} UTC
    </time>
  );
}
