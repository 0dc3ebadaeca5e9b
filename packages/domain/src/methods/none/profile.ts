import type { Profile } from "../profile";

export const none = {
  label: "No borrowing",
  summary: "The current trial stands alone.",
  modelsDifference: false,
  choices: {},
  fields: {},
  terms: [
    {
      name: "No borrowing",
      meaning:
        "The trial analysed by itself. It stands beside each result, to show what the earlier studies add. A trial with no control arm of its own has no such result.",
    },
  ],
} satisfies Profile;
