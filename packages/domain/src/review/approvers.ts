import { can, type Role } from "../access";

export type Policy = { approvals: number; approverIds: string[] };

/** An active member. `contributed` says that they changed what the version pins. */
export type Colleague = { userId: string; name: string; role: Role; contributed: boolean };

export const OWN_WORK = "You changed what this version pins, so someone else must approve it.";

export const isIndependent = ({ role, contributed }: Colleague): boolean =>
  can(role, "review") && !contributed;

/** Those whom a request cannot leave out: the policy's, and anyone whose request for changes still stands. */
export const obligatoryApprovers = (policy: Policy, team: Colleague[], objectorIds: string[]): Colleague[] =>
  team.filter((person) =>
    policy.approverIds.includes(person.userId)
      ? can(person.role, "review")
      : objectorIds.includes(person.userId) && isIndependent(person),
  );

/** The obligatory approvers, and then reviewers before leads until there are enough. */
export function suggestApprovers(policy: Policy, team: Colleague[], obligatory: Colleague[]): string[] {
  const eligible = team.filter(isIndependent);
  const bound = eligible.filter((person) => obligatory.includes(person));
  const others = eligible
    .filter((person) => !bound.includes(person))
    .toSorted((a, b) => Number(a.role === "lead") - Number(b.role === "lead"));
  return [...bound, ...others].slice(0, Math.max(policy.approvals, bound.length)).map(({ userId }) => userId);
}

/** Why these people cannot be a version's approvers. Nobody at all stands for locking it alone. */
export function whyNotApprovers(
  chosenIds: string[],
  policy: Policy,
  team: Colleague[],
  obligatory: Colleague[],
): string | null {
  const eligible = team.filter(isIndependent);
  if (chosenIds.length === 0) {
    return eligible.length > 0
      ? "Choose who must approve. A version is locked alone only when nobody else can review it."
      : null;
  }
  for (const id of chosenIds) {
    const person = team.find(({ userId }) => userId === id);
    if (!person || !can(person.role, "review"))
      return "Only a reviewer or a lead of this project can approve.";
    if (person.contributed) return `${person.name} changed what this version pins, and so cannot approve it.`;
  }
  const missing = obligatory.find(({ userId }) => !chosenIds.includes(userId));
  if (missing?.contributed) {
    return `The policy names ${missing.name}, who changed what this version pins. A lead must name someone else.`;
  }
  if (missing) return `${missing.name} must be among the approvers.`;
  if (chosenIds.length >= policy.approvals) return null;
  const needed = `This project needs ${policy.approvals} approvals`;
  return eligible.length < policy.approvals
    ? `${needed}, and too few members can give one. A lead can add a reviewer or change the policy.`
    : `${needed}. Choose more approvers.`;
}
