export { listStarts } from "./list-starts";
export { search } from "./search";
