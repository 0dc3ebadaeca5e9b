export { handleOutsidePlanDownload as GET } from "@/server/handle-files";
