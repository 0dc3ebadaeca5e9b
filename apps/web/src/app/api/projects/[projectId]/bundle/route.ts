export { handleExport as GET } from "@/server/handle-bundles";
