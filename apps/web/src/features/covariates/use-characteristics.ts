import { useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/trpc/provider";
import type { TargetPlace } from "../shell/paths";

/** What the target's files can be adjusted for, and the cuts' baseline columns. */
export const useCharacteristics = ({ projectId, targetId }: TargetPlace, enabled: boolean) =>
  useQuery(useTRPC().cohorts.characteristics.queryOptions({ projectId, targetId }, { enabled }));
