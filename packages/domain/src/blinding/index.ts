import { can, type Role } from "../access";

export const UNBLINDING_CAUSES = [
  "release",
  "entry",
  "custodianRole",
  "declared",
  "attested",
  "fromStart",
] as const;
export type UnblindingCause = (typeof UNBLINDING_CAUSES)[number];

/** Each completes "The project was unblinded because …". */
export const UNBLINDING_REASONS: Record<UnblindingCause, string> = {
  release: "a lead released a data cut",
  entry: "someone other than a custodian entered current outcomes",
  custodianRole: "a custodian with access to sealed outcomes took another role",
  declared: "the team declared that it had seen outcomes elsewhere",
  attested: "a signer attested to having seen outcomes",
  fromStart: "the team had seen outcomes before it began the project",
};

const CONSEQUENCE = "unblinds the project for good: any plan that is not yet locked is post hoc.";

/** What to tell someone before they confirm. */
export const UNBLINDING_WARNINGS = {
  release: `Releasing a data cut ${CONSEQUENCE}`,
  entry: `Entering current outcomes as anyone but a custodian ${CONSEQUENCE}`,
  custodianRole: `This person has had access to sealed outcomes. Giving them another role ${CONSEQUENCE}`,
  attested: `Attesting that you have seen outcomes ${CONSEQUENCE}`,
  declared: "A declaration cannot be undone: any plan that was not locked before that date is post hoc.",
} satisfies Partial<Record<UnblindingCause, string>>;

export type Seal = { enteredSealed: boolean; release: object | null };

/** Each cut stays sealed until its own release, even once the project is unblinded. */
export const isSealed = ({ enteredSealed, release }: Seal): boolean => enteredSealed && release === null;

export const mayReadCut = (role: Role, cut: Seal): boolean => !isSealed(cut) || can(role, "seeSealed");
