import type { DesignSubject } from "@priorwork/domain/design";
import { hasCovariates } from "@priorwork/domain/plan";
import { currentInWords } from "@priorwork/domain/wording";
import { Field } from "@/ui/field";
import { Help } from "@/ui/help";
import { Select } from "@/ui/inputs";
import { Badge } from "@/ui/status";
import { useDraft } from "../editor/editor-context";
import { AsDesigned } from "../editor/form/as-designed";
import { HypotheticalRows } from "../editor/form/current-rows";
import { Aside, Section } from "../editor/form/section";
import type { EditorData } from "./use-saved-draft";

export type Cut = EditorData["cuts"][number];
export const NO_CUT = "none";

/** The cut that an address names, or else the latest. */
export const chooseCut = (cuts: Cut[], cutId: string | null): Cut | undefined =>
  cutId === NO_CUT ? undefined : (cuts.find(({ id }) => id === cutId) ?? cuts.at(-1));

type CutSectionProps = Pick<EditorData, "cuts" | "unavailableCuts"> & {
  cut?: Cut;
  design?: DesignSubject;
  onChoose: (id: string) => void;
};

export function CutSection({ cuts, unavailableCuts, cut, design, onChoose }: CutSectionProps) {
  const {
    context: { measure },
    fields,
  } = useDraft();
  const needsRows = hasCovariates(fields);
  return (
    <Section
      title="Current trial"
      gist={cut?.name ?? (needsRows ? "No outcomes" : "Hypothetical")}
      owns={/^current/}
      startsOpen
    >
      {cuts.length > 0 && (
        <Field
          label="Preview on"
          help={<Help on="Data cut" />}
          hint={cut?.current && currentInWords(cut.current, measure)}
        >
          <Select value={cut?.id ?? NO_CUT} onChange={({ target }) => onChoose(target.value)}>
            {cuts.map(({ id, name, sealed }) => (
              <option key={id} value={id}>
                {sealed ? `${name} (sealed)` : name}
              </option>
            ))}
            <option value={NO_CUT}>
              {needsRows ? "The history alone" : "The prior alone, or hypothetical outcomes"}
            </option>
          </Select>
        </Field>
      )}
      {cut && (
        <Aside>
          These are real outcomes. Each setting that is tried on them is logged, and reports count them.
        </Aside>
      )}
      {!cut && needsRows && (
        <Aside>
          A model with covariates needs participants' rows, so it cannot be tried on hypothetical outcomes.
        </Aside>
      )}
      {!cut && !needsRows && (
        <>
          <Aside>
            <Badge tone="warning">Hypothetical</Badge> Try outcomes that might occur. The team sees them, so
            never type real ones here.
          </Aside>
          <HypotheticalRows />
          <AsDesigned subject={design} />
        </>
      )}
      {unavailableCuts.map(({ id, reason }) => (
        <Aside key={id}>{reason}</Aside>
      ))}
    </Section>
  );
}
