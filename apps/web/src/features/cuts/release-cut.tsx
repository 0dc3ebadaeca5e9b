import { serverCaller } from "@/server/pages";
import { ReleaseDialog } from "../review/release-dialog";

export async function ReleaseCut({ projectId, cutId }: { projectId: string; cutId: string }) {
  const { review, projects } = serverCaller();
  const [release, { targets }] = await Promise.all([
    review.release({ projectId, cutId }),
    projects.overview({ projectId }),
  ]);
  const unlocked = targets.flatMap(({ definition: { name }, inForce, versions }) =>
    inForce !== null && versions > inForce
      ? `“${name}” keeps version ${inForce} as its plan: version ${versions} is not locked.`
      : [],
  );
  return <ReleaseDialog {...{ projectId, cutId, unlocked }} {...release} />;
}
