import { hashOf } from "../use-case/stored-json";

/** An audit event as it is hashed and exported. */
export type Link = {
  chain: string;
  sequence: number;
  type: string;
  content: string;
  sentence: string;
  actorId: string | null;
  actorName: string | null;
  /** In ISO 8601, in UTC, to the millisecond. */
  createdAt: string;
  previousHash: string | null;
  hash: string;
};

/** Over every field but the hash itself. */
export const hashOfLink = (link: Omit<Link, "hash">): string => hashOf({ ...link, hash: undefined });
