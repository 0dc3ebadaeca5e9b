// Synthetic records for the benchmarks of size and load.
export { admit, type Player } from "../src/example/build-example";
export { lengthen } from "./long-history";
export { addPortfolio } from "./portfolio";
export { addPlayer, addTeam, storeRuns, type Team } from "./teams";
