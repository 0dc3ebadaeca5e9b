export { handleDownload as GET } from "@/server/handle-files";
