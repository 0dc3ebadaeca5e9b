// Sets a test's scene through the API, which is many times quicker than its forms.
import { setTimeout as wait } from "node:timers/promises";
import { type Role, ROLE_LABELS } from "@priorwork/domain/access";
import type { DraftFields, Measure } from "@priorwork/domain/plan";
import { checksFor, type Worksheet } from "@priorwork/domain/records";
import { accountFor, ADMINISTRATOR, apiAt, type Person, startSession, tokenOf } from "./support/api";
import type { WorkspaceServer } from "./support/workspace-server";

type Server = Pick<WorkspaceServer, "url" | "setupLink">;
type Figures = Record<string, number>;

export interface Trial {
  name?: string;
  measure?: Measure;
  target?: { name?: string; cutoff?: string };
  /** Each is decided and usable. */
  sources?: Record<string, Figures>;
  /** Of the draft, and of any version that names none of its own. */
  fields?: DraftFields;
}

export type Scene = Awaited<ReturnType<typeof addTrial>>;

export const MORTALITY: Measure = { endpoint: "binary", contrast: "difference", better: "lower", unit: "" };
const TARGET = {
  name: "30-day mortality",
  population: "Adults admitted with the condition",
  outcome: "Death from any cause",
  cutoff: "Day 30",
};

/** Signed in, and created first if the server is new. */
export async function administratorOf(server: Server): Promise<Person> {
  const { setup } = apiAt(server.url);
  if ((await setup.status.query()).needsSetup) {
    await setup.complete.mutate({ ...ADMINISTRATOR, token: tokenOf(server.setupLink) });
  }
  return startSession(server.url, ADMINISTRATOR);
}

/** Waits for a run or a job, which must end well. */
export async function finished<Work extends { state: string; message?: string | null }>(
  ask: () => Promise<Work | null | undefined>,
): Promise<Work> {
  for (; ; await wait(50)) {
    const work = await ask();
    if (work?.state === "done") return work;
    if (work?.state !== "queued" && work?.state !== "running") {
      throw new Error(`The work ended as ${work?.state}. ${work?.message}`);
    }
  }
}

/** A new trial, led by the administrator. */
export const setScene = async (server: Server, trial?: Trial) =>
  addTrial(await administratorOf(server), trial);

/** A double-blind project with one target. By default it has one source, of 24/120. */
export async function addTrial(lead: Person, trial: Trial = {}) {
  const { name = "Synthetic trial", measure = MORTALITY, fields = {} } = trial;
  const { sources = { "Earlier study": { events: 24, n: 120 } } } = trial;
  const target = { ...TARGET, ...trial.target, ...measure };
  const { api, origin } = lead;

  const { id: projectId } = await api.projects.create.mutate({ name, masking: "doubleBlind" });
  const { id: targetId } = await api.targets.create.mutate({ projectId, ...target });
  const place = { projectId, targetId };

  const finding = { verdict: "matches", evidence: "Study report, section 3" } as const;
  const judgement = {
    window: target.cutoff,
    findings: Object.fromEntries(checksFor(measure.endpoint).map((check) => [check, finding])),
    decision: "borrow",
    reason: "Same endpoint, window and population.",
  } as const;
  const sourceIds: Record<string, string> = {};
  for (const [study, figures] of Object.entries(sources)) {
    const harmonization = { targetId, figures, ...judgement };
    sourceIds[study] = (await api.sources.save.mutate({ projectId, name: study, harmonization })).id;
  }
  if (trial.fields) await api.analysis.saveDraft.mutate({ ...place, patch: fields });

  /** Sends a file to the owner that `query` names, and waits until it has been read. */
  async function upload(by: Person, query: string, csv: string) {
    const sent = await fetch(`${origin}/api/projects/${projectId}/files?${query}`, {
      method: "POST",
      body: csv,
      headers: {
        origin,
        cookie: by.cookie,
        "content-type": "application/octet-stream",
        "x-file-name": "synthetic.csv",
      },
    });
    const stored: { fileId: string; cutId: string } = await sent.json();
    await finished(async () => (await by.api.files.get.query({ projectId, fileId: stored.fileId })).job);
    return stored;
  }

  return {
    upload,
    lead,
    api,
    place,
    sourceIds,
    projectPath: `/projects/${projectId}`,
    path: `/projects/${projectId}/targets/${targetId}`,

    /** A signed-in member. Their account is named after the role, and made unless an earlier test did that. */
    async addMember(role: Role, memberName = ROLE_LABELS[role].label): Promise<Person> {
      const account = accountFor(memberName);
      const { path } = await api.members.invite.mutate({ projectId, email: account.email, role });
      const token = tokenOf(path);
      const { invitations } = apiAt(origin);
      const { hasAccount } = await invitations.preview.query({ token });
      if (!hasAccount) await invitations.accept.mutate({ token, account });
      const member = await startSession(origin, account);
      if (hasAccount) await member.api.invitations.accept.mutate({ token });
      return member;
    },

    /** A source from a file of participants with a column `ID`, whose steps must leave nothing open. */
    async addFileSource(
      study: string,
      csv: string,
      steps: Record<string, unknown>[],
      baseline: Worksheet["baseline"] = [],
    ) {
      const { id: sourceId } = await api.sources.save.mutate({ projectId, name: study });
      const at = { ...place, sourceId };
      const { fileId } = await upload(lead, `sourceId=${sourceId}`, csv);
      await api.worksheets.save.mutate({
        ...at,
        baseRevision: 0,
        sheet: { fileId, participant: "ID", steps, baseline },
      });
      const { id: jobId } = await finished(async () => (await api.worksheets.get.query(at)).job);
      await api.worksheets.decide.mutate({ ...at, ...judgement, jobId });
      return { sourceId, fileId };
    },

    /** Enters a final cut. One from a custodian is sealed, and one from anyone else unblinds. */
    enterCut: (outcomes: Record<string, Figures>, by = lead) =>
      by.api.cuts.enter.mutate({
        projectId,
        kind: "final",
        outcomes: { [targetId]: outcomes },
        confirmUnblinding: true,
      }),

    /** Saves a version, and waits for its result. */
    async saveVersion(version: { fields?: DraftFields; cutId?: string; note?: string } = {}, by = lead) {
      const saved = await by.api.analysis.saveVersion.mutate({ ...place, fields, ...version });
      await finished(() => by.api.runs.status.query({ projectId, runId: saved.runId }));
      return saved;
    },
  };
}
