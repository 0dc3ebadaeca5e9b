export { handleImport as POST } from "@/server/handle-bundles";
