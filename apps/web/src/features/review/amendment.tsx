import { versionChanges } from "@priorwork/domain/compare";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { ChangeList } from "./change-list";
import { Reason } from "./item-row";
import type { UnderReview, Version } from "./types";

/** `isListed` says that the page already opens on the changes since the amended version. */
export function Amendment({
  version,
  review,
  amended,
  isListed,
}: UnderReview & { amended?: Version; isListed: boolean }) {
  if (!amended || !review.request?.amends) return null;
  const isPostHoc = version.label.kind === "postHoc";
  return (
    <Notice
      tone={isPostHoc ? "warning" : "accent"}
      title={`${isPostHoc ? "A post hoc change to" : "An amendment of"} version ${amended.number}`}
    >
      <Stack gap={2}>
        <Reason text={review.request.reason} />
        {!isListed && <ChangeList changes={versionChanges(amended, version)} />}
      </Stack>
    </Notice>
  );
}
