import type { Profile } from "../profile";

export const given = {
  label: "Typed-in prior",
  summary: "A prior that was settled elsewhere, such as a mixture in a protocol.",
  modelsDifference: false,
  choices: {
    prior: {
      topic: "Informative prior",
      question: "How this prior was derived",
      meaning: "What is assumed before this trial, as a distribution that was settled elsewhere.",
      namedAs: "typed-in prior",
    },
  },
  fields: { prior: { mean: 1, sd: 1 } },
  terms: [
    {
      name: "Typed-in prior",
      meaning:
        "A prior given by its numbers, as a protocol prints it. In a project it must name the harmonized studies behind it, or be declared as elicited.",
    },
  ],
} satisfies Profile;
