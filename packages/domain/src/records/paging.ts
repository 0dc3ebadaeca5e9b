import { z } from "zod";

export const pageNumber = z.int32().min(1).default(1);

/** Words to look for in a list. */
export const searchWords = z
  .string()
  .max(200, "Use at most 200 characters.")
  .regex(/^[^\0]*$/, "Leave out the NUL character.")
  .trim()
  .default("");

export type Paging = { page: number; size: number; total: number };

/** A page past the end is the last one, since a list can shrink while it is read. */
export const pagingOf = (total: number, page: number, size: number): Paging => ({
  page: Math.max(1, Math.min(page, Math.ceil(total / size))),
  size,
  total,
});

export const rowsOf = ({ page, size }: Omit<Paging, "total">) => ({ skip: (page - 1) * size, take: size });

export const VERSIONS_PER_PAGE = 20;

/** Newest first. A target's versions are numbered from 1, with no gaps. */
export const versionsUpTo = (last = 0): number[] => Array.from({ length: last }, (_, index) => last - index);
