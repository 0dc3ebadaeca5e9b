import { expect, type Page } from "@playwright/test";
import { checksFor } from "@priorwork/domain/records";
import type { DraftFields, Measure } from "@priorwork/domain/plan";
import { createTRPCClient, httpLink } from "@trpc/client";
import superjson from "superjson";
import type { AppRouter } from "../src/server/router";

type Figures = Record<string, number>;
export type Trial = { measure: Measure; sources: Record<string, Figures>; fields: DraftFields };

/** The server's procedures, as the person who is signed in on this page. */
async function apiOf(page: Page) {
  const { origin } = new URL(page.url());
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  return createTRPCClient<AppRouter>({
    links: [httpLink({ url: `${origin}/api/trpc`, transformer: superjson, headers: { origin, cookie } })],
  });
}

/** A blind project with one target, its usable sources and a draft, made without its forms. */
export async function seedTrial(page: Page, { measure, sources, fields }: Trial) {
  const api = await apiOf(page);
  const { id: projectId } = await api.projects.create.mutate({
    name: "Synthetic trial",
    masking: "doubleBlind",
  });
  const { id: targetId } = await api.targets.create.mutate({
    projectId,
    name: "Outcome at week 12",
    population: "Adults with the condition",
    outcome: "As the protocol defines it",
    cutoff: "Week 12",
    ...measure,
  });
  const finding = { verdict: "matches", evidence: "Study report" } as const;
  const findings = Object.fromEntries(checksFor(measure.endpoint).map((check) => [check, finding]));
  const judgement = { window: "Week 12", findings, decision: "borrow", reason: "Same design." } as const;
  for (const [name, figures] of Object.entries(sources)) {
    await api.sources.save.mutate({
      projectId,
      name,
      harmonization: { targetId, figures, ...judgement },
    });
  }
  const place = { projectId, targetId };
  await api.analysis.saveDraft.mutate({ ...place, patch: fields });
  return {
    api,
    place,
    /** A source from a file of participants, whose steps must leave nothing open. */
    async addFileSource(name: string, csv: string, steps: Record<string, unknown>[]) {
      const { id: sourceId } = await api.sources.save.mutate({ projectId, name });
      const at = { ...place, sourceId };
      const sent = await page.request.post(`/api/projects/${projectId}/files?sourceId=${sourceId}`, {
        data: Buffer.from(csv),
        headers: {
          origin: new URL(page.url()).origin,
          "content-type": "application/octet-stream",
          "x-file-name": "synthetic.csv",
        },
      });
      const { fileId }: { fileId: string } = await sent.json();
      await expect.poll(async () => (await api.files.get.query({ projectId, fileId })).status).toBe("ready");
      await api.worksheets.save.mutate({
        ...at,
        baseRevision: 0,
        sheet: { fileId, participant: "ID", steps },
      });
      const job = async () => (await api.worksheets.get.query(at)).job;
      await expect.poll(async () => (await job())?.state).toBe("done");
      await api.worksheets.decide.mutate({ ...at, ...judgement, jobId: (await job())?.id ?? "" });
    },
    path: `/projects/${projectId}/targets/${targetId}`,
    unblind: (outcomes: Record<string, Figures>) =>
      api.cuts.enter.mutate({
        projectId,
        kind: "final",
        outcomes: { [targetId]: outcomes },
        confirmUnblinding: true,
      }),
  };
}

export const scenarioRow = (page: Page, name: string) =>
  page
    .getByRole("table", { name: "Scenario results" })
    .getByRole("row")
    .filter({ has: page.getByRole("button", { name, exact: true }) });
