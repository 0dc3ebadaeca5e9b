import { STATUS_LABELS } from "@priorwork/domain/harmonization";
import { restsOnSources, sourceField, tickedSources } from "@priorwork/domain/plan";
import { armInWords } from "@priorwork/domain/wording";
import { Link } from "@/ui/link";
import { useDraft } from "../editor/editor-context";
import { DraftCheckbox, GroupError } from "../editor/form/controls";
import { RationaleInput } from "../editor/form/rationale-input";
import { Aside, Group, Section } from "../editor/form/section";
import { type TargetPlace, targetPath } from "../shell/paths";
import type { EditorData } from "./use-saved-draft";

/** With more than this, the list would push the rest of the form out of sight. */
const MOST_SHOWN_AT_FIRST = 6;

export function SourcesSection({
  place,
  unusable,
}: {
  place: TargetPlace;
  unusable: EditorData["unusableSources"];
}) {
  const { fields, context } = useDraft();
  const { sources, measure } = context;
  const used = restsOnSources(fields);
  return (
    <Section
      title="Sources"
      topic="sources"
      gist={
        used
          ? `${tickedSources(fields, context).length} of ${sources.length} usable ticked`
          : "None borrowed from"
      }
      owns={/^source|^rationale\.similarity/}
      startsOpen={sources.length + unusable.length <= MOST_SHOWN_AT_FIRST}
    >
      {sources.length === 0 && (
        <Aside>
          No source is usable yet. <Link href={targetPath(place, "evidence")}>Add one and decide on it</Link>{" "}
          to borrow from it.
        </Aside>
      )}
      {sources.length > 0 && !used && (
        <Aside>This prior does not rest on any source. Ticks only set the scale of its defaults.</Aside>
      )}
      {sources.map(({ id, name, figures, decision }) => (
        <DraftCheckbox
          key={id}
          field={sourceField(id)}
          label={name}
          hint={`${armInWords(figures, measure)}${decision === "modelDifference" ? ". Its difference must be modelled." : ""}`}
        />
      ))}
      <GroupError field="sources" />
      <RationaleInput name="similarity" />
      {unusable.length > 0 && (
        <Group legend="Not usable">
          {unusable.map(({ id, name, status, reason }) => (
            <div key={id}>
              {fields[sourceField(id)] === "yes" && <DraftCheckbox field={sourceField(id)} label={name} />}
              <Aside>
                <Link href={targetPath(place, `evidence/${id}`)}>{name}</Link>: {STATUS_LABELS[status]}.{" "}
                {reason}
              </Aside>
            </div>
          ))}
        </Group>
      )}
    </Section>
  );
}
