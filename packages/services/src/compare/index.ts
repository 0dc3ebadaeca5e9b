export { getComparison } from "./get-comparison";
