import { SINGLE_LOOK } from "@priorwork/domain/design";
import { capitalize, sizesInWords } from "@priorwork/domain/wording";
import { ButtonLink } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import type { Version } from "../review/types";
import type { TargetPlace } from "../shell/paths";
import { designPath } from "./address";
import { Headline } from "./headline";
import { storedDesign } from "./stored";

/** A version's design in brief, if it has one. */
export function DesignPanel({ place, version }: { place: TargetPlace; version: Version }) {
  const { design } = version.plan;
  if (!design) return null;
  const view = storedDesign(version);
  return (
    <Panel
      aria-label="Design"
      title="Design"
      description={`${capitalize(sizesInWords(design.sizes, version.context.measure))}. ${SINGLE_LOOK}`}
      actions={
        <ButtonLink size="sm" href={designPath(place, version.number)}>
          The design in full
        </ButtonLink>
      }
      flush={typeof view !== "string"}
    >
      {typeof view === "string" ? <Muted>{view}</Muted> : <Headline view={view} />}
    </Panel>
  );
}
