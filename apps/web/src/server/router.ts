import type { inferRouterInputs, inferRouterOutputs } from "@trpc/server";
import { accounts } from "./routers/accounts";
import { analysis } from "./routers/analysis";
import { audit } from "./routers/audit";
import { bundles } from "./routers/bundles";
import { cohorts } from "./routers/cohorts";
import { cuts } from "./routers/cuts";
import { discussion } from "./routers/discussion";
import { documents } from "./routers/documents";
import { evidence } from "./routers/evidence";
import { projects } from "./routers/projects";
import { review } from "./routers/review";
import { router } from "./trpc";

// A group that two areas add to is joined by name below the spreads.
export const appRouter = router({
  ...accounts,
  ...projects,
  ...analysis,
  ...review,
  ...evidence,
  ...cuts,
  ...cohorts,
  ...discussion,
  ...documents,
  ...audit,
  ...bundles,
  projects: { ...projects.projects, ...discussion.projects },
  analysis: { ...analysis.analysis, ...audit.analysis },
  cuts: { ...cuts.cuts, ...review.cuts },
});

export type AppRouter = typeof appRouter;
export type RouterInputs = inferRouterInputs<AppRouter>;
export type RouterOutputs = inferRouterOutputs<AppRouter>;
