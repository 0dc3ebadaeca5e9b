export { handleLive as GET } from "@/server/handle-live";
