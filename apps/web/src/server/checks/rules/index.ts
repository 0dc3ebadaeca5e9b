import { accounts } from "./accounts";
import { analysis } from "./analysis";
import { audit } from "./audit";
import { bundles } from "./bundles";
import { cohorts } from "./cohorts";
import { cuts } from "./cuts";
import { discussion } from "./discussion";
import { documents } from "./documents";
import { evidence } from "./evidence";
import { projects } from "./projects";
import { review } from "./review";
import { server } from "./server";

/** In the order in which they add to the scene. */
export const AREAS = [
  accounts,
  projects,
  evidence,
  cuts,
  cohorts,
  analysis,
  review,
  documents,
  discussion,
  audit,
  server,
  bundles,
];
