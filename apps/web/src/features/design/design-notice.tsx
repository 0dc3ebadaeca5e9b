import { hasDesign, pointedTo, readDesign } from "@priorwork/domain/design";
import type { DraftFields, Plan, PlanContext } from "@priorwork/domain/plan";
import { shownProblem } from "@priorwork/domain/plan";
import { sizesInWords } from "@priorwork/domain/wording";
import { Muted } from "@/ui/layout";
import { Link } from "@/ui/link";
import { Notice } from "@/ui/status";
import { usePercent } from "../editor/use-percent";
import type { TargetPlace } from "../shell/paths";
import { designPath } from "./address";

type DesignNoticeProps = { place: TargetPlace; fields: DraftFields; plan: Plan; context: PlanContext };

/** For someone about to save a version: the design that it will hold, or why that design keeps it from being saved. */
export function DesignNotice({ place, fields, plan, context }: DesignNoticeProps) {
  const [percent] = usePercent();
  if (!hasDesign(fields)) return null;
  const { design, problems } = readDesign(fields, plan, context);
  if (design) return <Muted>Its design has {sizesInWords(design.sizes, context.measure)}.</Muted>;
  return (
    <Notice tone="warning" title="The design is incomplete">
      {problems[0] && pointedTo(shownProblem(problems[0], { ...context.measure, percent })).message} Complete
      or remove it on the <Link href={designPath(place)}>Design screen</Link>.
    </Notice>
  );
}
