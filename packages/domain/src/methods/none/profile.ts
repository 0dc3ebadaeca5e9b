import type { Profile } from "../profile";

export const none = {
  label: "No borrowing",
  summary: "The current trial stands alone.",
  modelsDifference: false,
  choices: {},
  fields: {},
} satisfies Profile;
