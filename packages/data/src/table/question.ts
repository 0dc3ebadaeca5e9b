import { Refusal } from "@priorwork/stats/schema";
import type { ReadOptions } from "./options";

export type Question = {
  /** The field of `ReadOptions` that takes the answer. */
  option: keyof ReadOptions;
  /** The cause and the question, in sentences that name the line and the value. */
  message: string;
  /** The line or row, column and value that raised it, where there are such. */
  line?: number;
  column?: string;
  value?: string;
  answers: { value: string | number; label: string }[];
};

/** A file that can be read in more than one way. Read it again with `{ ...options, [option]: answer.value }`. */
export class Ambiguity extends Refusal {
  constructor(readonly question: Question) {
    super([{ path: "", message: question.message }]);
  }
}
