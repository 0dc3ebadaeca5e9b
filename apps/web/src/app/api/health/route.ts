export { handleHealth as GET } from "@/server/handle-health";

export const dynamic = "force-dynamic";
