import { isRefusal } from "@/server/trpc";

export type WithToken = { params: Promise<{ token: string }> };

/** What a one-time link offers, or the sentence that says why it is dead. */
export async function openLink<Offer extends object>(preview: Promise<Offer>): Promise<Offer | string> {
  try {
    return await preview;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return error.message;
  }
}
