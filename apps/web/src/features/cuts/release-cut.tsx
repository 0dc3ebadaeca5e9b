import { serverCaller } from "@/server/pages";
import { ReleaseDialog } from "../review/release-dialog";

export async function ReleaseCut(cut: { projectId: string; cutId: string }) {
  return <ReleaseDialog {...cut} {...await serverCaller().review.release(cut)} />;
}
