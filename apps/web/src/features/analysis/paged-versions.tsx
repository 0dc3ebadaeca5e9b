"use client";

import { VERSIONS_PER_PAGE } from "@priorwork/domain/records";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { problemsOf } from "@/trpc/problems";
import { useTRPC } from "@/trpc/provider";
import { Pager } from "@/ui/pager";
import { Notice } from "@/ui/status";
import { useLive } from "../live/use-live";
import { VersionList, type VersionListProps } from "./version-list";

/** `versions` are the first page. It opens on the page of the version that is `shown`. */
export function PagedVersions({ place, versions: newest, shown }: VersionListProps) {
  const total = newest[0]?.number ?? 0;
  const [page, setPage] = useState(Math.floor((total - (shown ?? total)) / VERSIONS_PER_PAGE) + 1);
  const { data, error, refetch } = useQuery(
    useTRPC().review.list.queryOptions(
      { ...place, page },
      { enabled: page > 1, placeholderData: keepPreviousData },
    ),
  );
  useLive((types) => page > 1 && types.some((type) => type !== "draft.edited") && void refetch());
  const older = page > 1 ? data : undefined;
  return (
    <VersionList place={place} versions={older?.versions ?? newest} shown={shown}>
      {error && <Notice tone="danger">{problemsOf(error)[0]?.message}</Notice>}
      <Pager
        of="versions"
        page={older?.paging.page ?? 1}
        size={VERSIONS_PER_PAGE}
        total={total}
        onPage={setPage}
      />
    </VersionList>
  );
}
