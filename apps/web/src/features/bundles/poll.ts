import { POLL_MS } from "../uploads/jobs";

/** Asks again for as long as the answer is nothing. */
export async function poll<Answer>(ask: () => Promise<Answer | undefined>): Promise<Answer> {
  for (;;) {
    const answer = await ask();
    if (answer !== undefined) return answer;
    await new Promise((resolve) => setTimeout(resolve, 3 * POLL_MS));
  }
}
