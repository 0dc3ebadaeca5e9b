import { designInPlainWords } from "@priorwork/domain/design";
import { ButtonLink } from "@/ui/button";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Sentences } from "../compare/sentences";
import { Threads } from "../discussion/threads";
import { labelInFull } from "../labels/wording";
import { ItemRow } from "../review/item-row";
import reviewStyles from "../review/review.module.css";
import type { UnderReview } from "../review/types";
import { designPath } from "./address";
import { Captioned, OperatingCharts } from "./charts";
import { storedDesign } from "./stored";

/** A version's design as an item to review, if it has one. */
export function DesignItem(under: UnderReview) {
  const { place, version, review } = under;
  const { number, label } = version;
  const item = review.items.find(({ kind }) => kind === "design");
  if (!item) return null;
  const view = storedDesign(version);
  return (
    <Panel
      aria-label="Design"
      title="Design"
      description="Borrowing lets a trial be smaller, but raises the risk of a false success if its patients differ from the earlier ones. Is the assumed effect realistic, and the range of differences wide enough?"
      actions={
        <ButtonLink size="sm" href={designPath(place, number)}>
          The design in full
        </ButtonLink>
      }
      flush
    >
      <ul className={reviewStyles.list}>
        <ItemRow
          {...under}
          id={item.key}
          title={item.title}
          item={item}
          threads={<Threads labelled subject="field" subjectKey="design" name="Design" version={number} />}
        >
          {typeof view === "string" ? (
            <Muted>{view}</Muted>
          ) : (
            <Captioned caption={labelInFull(`Version ${number}`, label)}>
              <Sentences of={designInPlainWords(view)} />
              <OperatingCharts view={view} />
            </Captioned>
          )}
        </ItemRow>
      </ul>
    </Panel>
  );
}
