import type { User } from "./user";

/** A project with a binary target at day 30. */
export async function addTarget(user: User): Promise<{ projectId: string; targetId: string }> {
  const project = { name: "Synthetic trial", masking: "openLabel" };
  const { id: projectId } = await user.mutate("projects.create", project);
  const texts = { name: "Death", population: "Adults", outcome: "Death", cutoff: "Day 30" };
  const measured = { endpoint: "binary", contrast: "difference", better: "lower" };
  const { id: targetId } = await user.mutate("targets.create", { projectId, ...texts, ...measured });
  return { projectId, targetId };
}

/** That, with decided sources and an open final cut. */
export async function addTrial(user: User, sources: number) {
  const at = await addTarget(user);
  const { projectId, targetId } = at;
  const matches = { verdict: "matches", evidence: "Synthetic" };
  const findings = { endpoint: matches, coding: matches, followUp: matches, eligibility: matches };
  const decided = { targetId, window: "Day 30", findings, decision: "borrow", reason: "Synthetic" };
  const sourceIds: string[] = [];
  for (let study = 1; study <= sources; study++) {
    const harmonization = { ...decided, figures: { events: 20 + 4 * study, n: 100 + 20 * study } };
    const source = { projectId, name: `Synthetic ${study}`, harmonization };
    sourceIds.push((await user.mutate("sources.save", source)).id);
  }
  const outcomes = { [targetId]: { control: { events: 18, n: 90 }, treatment: { events: 9, n: 92 } } };
  const cut = await user.mutate("cuts.enter", {
    projectId,
    kind: "final",
    outcomes,
    confirmUnblinding: true,
  });
  return { at, cutId: String(cut.id), sourceIds };
}
