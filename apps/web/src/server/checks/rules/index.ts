import { accounts } from "./accounts";
import { analysis } from "./analysis";
import { audit } from "./audit";
import { cuts } from "./cuts";
import { discussion } from "./discussion";
import { evidence } from "./evidence";
import { projects } from "./projects";
import { review } from "./review";
import { server } from "./server";

/** In the order in which they add to the scene. */
export const AREAS = [accounts, projects, evidence, cuts, analysis, review, discussion, audit, server];
