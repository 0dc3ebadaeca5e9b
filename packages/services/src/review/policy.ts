import { can } from "@priorwork/domain/access";
import { changesBetween } from "@priorwork/domain/audit";
import { inProject } from "@priorwork/domain/records";
import { type Policy, policyInput } from "@priorwork/domain/review";
import {
  changedMeanwhile,
  command,
  done,
  hashOf,
  invalidField,
  kept,
  member,
  type ProjectScope,
  query,
  unchanged,
} from "../use-case";
import { readActiveMembers } from "./read-team";

export const readPolicy = (scope: ProjectScope): Promise<Policy> =>
  kept(scope, "policy", async () => {
    const [where, select] = [{ projectId: scope.projectId }, { approvals: true, approverIds: true }];
    return (await scope.tx.approvalPolicy.findUnique({ where, select })) ?? { approvals: 1, approverIds: [] };
  });

/** A name lapses while its owner cannot review. */
async function readWithCandidates(scope: ProjectScope) {
  const { approvals, approverIds } = await readPolicy(scope);
  const candidates = (await readActiveMembers(scope)).filter(({ role }) => can(role, "review"));
  const named = candidates.map(({ userId }) => userId).filter((id) => approverIds.includes(id));
  return { approvals, approverIds: named, candidates, hash: hashOf({ approvals, approverIds }) };
}

export const getPolicy = query({ input: inProject, allow: member("read"), run: readWithCandidates });

/** It governs later requests. Those already made keep their approvers. */
export const setPolicy = command({
  input: policyInput,
  allow: member("manageProject"),
  async run(scope, { projectId, approvals, approverIds, seenHash }) {
    const { candidates, hash, ...before } = await readWithCandidates(scope);
    if (!approverIds.every((id) => candidates.some(({ userId }) => userId === id))) {
      throw invalidField("approverIds", "Only a reviewer or a lead of this project can approve.");
    }
    const named = ({ approverIds: ids }: Policy) => candidates.filter(({ userId }) => ids.includes(userId));
    const inWords = (policy: Policy) => ({
      approvals: String(policy.approvals),
      namedApprovers: named(policy)
        .map(({ name }) => name)
        .join(", "),
    });
    const policy = { approvals, approverIds: named({ approvals, approverIds }).map(({ userId }) => userId) };
    if (approvals === before.approvals && policy.approverIds.join() === before.approverIds.join()) {
      return unchanged(undefined);
    }
    if (seenHash !== undefined && seenHash !== hash) throw changedMeanwhile("Who must approve");
    await scope.tx.approvalPolicy.upsert({
      where: { projectId },
      create: { projectId, ...policy },
      update: policy,
    });
    return done(undefined, {
      type: "policy.changed",
      changes: changesBetween(inWords(before), inWords(policy)),
    });
  },
});
