export { handleDocumentDownload as GET } from "@/server/handle-files";
