import type { Transaction } from "@priorwork/db";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export const later = (time: Date, milliseconds: number) => new Date(time.getTime() + milliseconds);

/** The clock that every server shares. Unlike now(), it does not stand still while a lock is awaited. */
export async function databaseTime(tx: Transaction): Promise<Date> {
  const [{ now }] = await tx.$queryRaw<[{ now: Date }]>`SELECT clock_timestamp()::timestamptz(3) AS now`;
  return now;
}
