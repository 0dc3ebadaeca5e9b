export { handleImportDownload as GET } from "@/server/handle-bundles";
