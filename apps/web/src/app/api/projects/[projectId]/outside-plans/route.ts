export { handleOutsidePlan as POST } from "@/server/handle-files";
