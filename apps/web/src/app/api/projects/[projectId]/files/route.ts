export { handleUpload as POST } from "@/server/handle-files";
