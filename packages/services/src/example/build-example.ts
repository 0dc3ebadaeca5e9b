import type { Role } from "@priorwork/domain/access";
import { applyPatch, type DraftFields, type DraftPatch } from "@priorwork/domain/plan";
import { addScenario } from "@priorwork/domain/scenarios";
import { saveDraft } from "../analyses/save-draft";
import { saveVersion } from "../analyses/save-version";
import { enterCut } from "../cuts/enter-cut";
import { getRelease, releaseCut } from "../cuts/release-cut";
import { resolveThread } from "../discussion/resolve-thread";
import { replyToThread, startThread } from "../discussion/write-comment";
import { acceptInvitation } from "../invitations/accept-invitation";
import { inviteMember } from "../invitations/invite";
import { tokenOf } from "../invitations/links";
import { createProject } from "../projects/create-project";
import { setSelectionCriteria } from "../projects/update-project";
import { getReview } from "../review/get-review";
import { requestReview } from "../review/request-review";
import { signVersion } from "../review/sign-version";
import { tickItem } from "../review/tick-item";
import { saveSource } from "../sources/save-source";
import { createTarget } from "../targets/create-target";
import type { Caller } from "../use-case";
import * as content from "./content";

export const CAST = ["lead", "analyst", "reviewer", "custodian"] as const satisfies Role[];

/** A signed-in account that stands for a role, and is nobody's own. */
export type Player = Caller & { sessionId: string; userId: string; email: string; password: string };
export type Cast = Record<(typeof CAST)[number], Player>;

export async function admit(lead: Caller, projectId: string, person: Caller & { email: string }, role: Role) {
  const { path } = await inviteMember(lead, { projectId, email: person.email, role });
  await acceptInvitation(person, { token: tokenOf(path) });
}

const STANDARD_SCENARIOS = ["full-pooling", "weaker", "stronger", "wider-vague", "other-method"];

/** The example's history, one act at a time, through the use cases that the screens call. */
export class Example {
  private fields: DraftFields = {};
  private number = 0;

  private constructor(
    private readonly cast: Cast,
    readonly at: { projectId: string; targetId: string },
    private readonly outlierId: string,
  ) {}

  /** A blind project whose first version awaits review. */
  static async begin(cast: Cast, name: string): Promise<Example> {
    const { lead, analyst } = cast;
    const { id: projectId } = await createProject(lead, { name, ...content.PROJECT });
    for (const role of CAST) if (role !== "lead") await admit(lead, projectId, cast[role], role);
    await setSelectionCriteria(analyst, { projectId, selectionCriteria: content.SELECTION_CRITERIA });
    const { id: targetId } = await createTarget(analyst, { projectId, ...content.TARGET });
    let outlierId = "";
    for (const { harmonization, ...source } of content.SOURCES) {
      const { id } = await saveSource(analyst, {
        projectId,
        ...source,
        harmonization: { targetId, ...harmonization },
      });
      if (source.name === content.OUTLIER) outlierId = id;
    }
    const example = new Example(cast, { projectId, targetId }, outlierId);
    const planned = STANDARD_SCENARIOS.reduce(
      (fields, id) => applyPatch(fields, addScenario(fields, id)),
      content.FIRST_PLAN,
    );
    await example.propose(planned, "A robust meta-analytic prior on the eight placebo arms");
    return example;
  }

  private async save(patch: DraftPatch, note: string, cutId?: string): Promise<void> {
    const { analyst } = this.cast;
    ({ fields: this.fields } = await saveDraft(analyst, { ...this.at, patch }));
    ({ number: this.number } = await saveVersion(analyst, { ...this.at, fields: this.fields, note, cutId }));
  }

  /** Of the latest version. */
  async requestReview(reason?: string): Promise<void> {
    const { analyst, reviewer } = this.cast;
    await requestReview(analyst, { ...this.at, number: this.number, approverIds: [reviewer.userId], reason });
  }

  private async propose(patch: DraftPatch, note: string, reason?: string): Promise<void> {
    await this.save(patch, note);
    await this.requestReview(reason);
  }

  private async answer(meaning: "approval" | "changesRequested", comment = ""): Promise<void> {
    const { reviewer } = this.cast;
    const place = { ...this.at, number: this.number };
    const { items, hash } = await getReview(reviewer, place);
    for (const item of meaning === "approval" ? items : [])
      if (!item.tickedByMe) await tickItem(reviewer, { ...place, ...item, ticked: true });
    await signVersion(reviewer, {
      ...place,
      hash,
      meaning,
      comment,
      password: reviewer.password,
      hasSeenOutcomes: false,
    });
  }

  /** The reviewer objects, version 2 answers and is locked, and version 3 amends it. */
  async lockAndAmend(): Promise<void> {
    const { analyst, reviewer } = this.cast;
    const subject = { ...this.at, subject: "field", subjectKey: "informativeWeight" } as const;
    const { threadId } = await startThread(reviewer, { ...subject, body: content.OBJECTION, version: 1 });
    await this.answer("changesRequested", "See the thread on the informative weight.");

    await this.propose(content.REVISION, "A lower informative weight");
    await replyToThread(analyst, { ...this.at, threadId, body: content.REPLY, version: 2 });
    await resolveThread(reviewer, { ...this.at, threadId });
    await this.answer("approval");

    const scenario = addScenario(this.fields, `without-${this.outlierId}`);
    await this.propose(scenario, `A scenario without ${content.OUTLIER}`, content.AMENDMENT);
    await this.answer("approval");
  }

  /** The custodian's final cut is released, and a post hoc version 4 is saved. Returns the cut's id. */
  async unblind(): Promise<string> {
    const { lead, custodian } = this.cast;
    const { projectId, targetId } = this.at;
    const outcomes = { [targetId]: content.OUTCOMES };
    const { id: cutId } = await enterCut(custodian, { projectId, kind: "final", outcomes });
    const { hash } = await getRelease(lead, { projectId, cutId });
    await releaseCut(lead, { projectId, cutId, hash, password: lead.password, confirmUnblinding: true });
    await this.save(content.AFTERTHOUGHT, "Equal weight on both parts", cutId);
    return cutId;
  }
}

export const EXAMPLE_NAME = "Example: ankylosing spondylitis (synthetic)";

/** The whole example, from the first draft to a post hoc version. */
export async function buildExample(cast: Cast): Promise<Example> {
  const example = await Example.begin(cast, EXAMPLE_NAME);
  await example.lockAndAmend();
  await example.unblind();
  return example;
}
