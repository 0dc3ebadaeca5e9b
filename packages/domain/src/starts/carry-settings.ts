import { registryKey } from "../harmonization";
import { dimensionOf } from "../methods/profiles";
import { basisOf, changeUnit, applyPatch, type DraftFields, type Measure, sourceField } from "../plan";
import { isOverridable } from "../scenarios";
import { inList } from "../wording/lists";

type Study = { id: string; name: string; registryNumber: string };

/** A saved version. `fields` name its method, and say of each of its usable sources whether it was ticked. */
export type Origin = { targetId: string; measure: Measure; sources: Study[]; fields: DraftFields };
/** Its `sources` are the usable ones, and its endpoint is the origin's. */
export type Destination = Omit<Origin, "fields">;

/** The settings that mean the same in any unit. A method's own say so themselves. */
const UNITLESS =
  /^(method|robust|informativeWeight|weightRule|variance|level|whyBorrow|protocolVersion|regulatoryAdvice|regression|weighting|selfAdapting\.priorOdds|cuts\.(intervals|of))$|^(source|covariate|weightOn|reference)\.|^regression\.(?!.*Sd$)/;
const OF_CONTRAST = /^(success\.|thresholds$|effectPrior\.|design\.)/;
const OF_MODEL =
  /^(success\.|thresholds$|level$|landmarks$|referenceSd$|noBorrowingPrior\.|possible\.|plausible\.|regression\.)/;
/** What somebody stated of one target's evidence, which nobody has stated of another's. */
const STATEMENTS = /^(rationale|choice\.|priorOrigin$)|\.elicited$/;
const SCENARIO = /^(scenario\.[^.]+\.)(.+)$/;

/** The same record, or else the one study here with its registry number. A name proves nothing. */
function counterpart({ id, registryNumber }: Study, here: Study[]): Study | undefined {
  const key = registryKey(registryNumber);
  const namesakes = here.filter((study) => key !== "" && registryKey(study.registryNumber) === key);
  return here.find((study) => study.id === id) ?? (namesakes.length === 1 ? namesakes[0] : undefined);
}

/** The origin's fields on the destination's scale, or nothing if its numbers cannot be restated on that. */
function onScale(from: Origin, to: Destination): DraftFields | undefined {
  const { endpoint, unit, better } = from.measure;
  // With the good direction reversed, the outcome is probably coded the other way round.
  if (better !== to.measure.better) return undefined;
  const isNamed = unit !== "" || endpoint === "binary" || from.targetId === to.targetId;
  if (unit === to.measure.unit) return isNamed ? from.fields : undefined;
  const converted =
    ["continuous", "effect"].includes(endpoint) && changeUnit(from.fields, unit, to.measure.unit);
  return converted ? applyPatch(from.fields, converted) : undefined;
}

const listed = (studies: Study[]) => inList(studies.map(({ name }) => name));

/** A version's settings as another draft's fields, with a sentence on each thing that was left behind. */
export function carrySettings(from: Origin, to: Destination): { fields: DraftFields; notes: string[] } {
  const isSameTarget = from.targetId === to.targetId;
  const isSameContrast = from.measure.contrast === to.measure.contrast;
  const scaled = onScale(from, to);
  const twins = new Map(from.sources.map((study) => [study.id, counterpart(study, to.sources)?.id]));

  const isSetting = (name: string) =>
    isSameTarget
      ? !name.startsWith("current.")
      : (isOverridable(name) || OF_MODEL.test(name)) && !STATEMENTS.test(name);
  const fits = (name: string) =>
    (scaled !== undefined || UNITLESS.test(name) || dimensionOf(name) === 0) &&
    (isSameContrast || !OF_CONTRAST.test(name));
  function renamed(field: string): string | undefined {
    const [id, twin] = [...twins].find(([known]) => field.includes(known)) ?? [];
    return id ? twin && field.replace(id, twin) : field;
  }

  const carried = new Map<string, string>();
  // A scenario that lost one of its changes would be another analysis under the old name.
  const broken = new Set<string>();
  for (const [field, text] of Object.entries(scaled ?? from.fields)) {
    const [, scenario, name = field] = SCENARIO.exec(field) ?? [];
    const isLabel = scenario !== undefined && /^(position|name|rationale)$/.test(name);
    const isWanted = isLabel ? isSameTarget || name !== "rationale" : isSetting(name) && fits(name);
    const here = isWanted ? renamed(field) : undefined;
    if (here) carried.set(here, text);
    else if (scenario && (isWanted || !STATEMENTS.test(name) || name.startsWith("choice.")))
      broken.add(scenario);
  }
  const lost = [...broken].map((prefix) => renamed(prefix) ?? prefix);
  const kept = [...carried].filter(([field]) => !lost.some((prefix) => field.startsWith(prefix)));
  const later = isSameTarget ? to.sources.filter(({ id }) => !twins.has(id)) : [];
  const missing = from.sources.filter(({ id }) => !twins.get(id) && from.fields[sourceField(id)] === "yes");

  const notes = [
    missing.length > 0 &&
      `Left out, as no usable source here is known to be the same study: ${listed(missing)}.`,
    later.length > 0 && `Not in that version, and so unticked: ${listed(later)}.`,
    !scaled &&
      "The unit or the good direction is not known to be the same, so only settings without a unit were taken.",
    scaled && from.measure.unit !== to.measure.unit && `Its figures were converted to ${to.measure.unit}.`,
    !isSameContrast && "The contrast differs, so the success rule has its default.",
    broken.size > 0 && `Scenarios that do not apply here were left out: ${broken.size}.`,
    !isSameTarget && "Defaults follow this target's sources. Reasons and declarations are yours to give.",
  ];
  return {
    fields: {
      ...Object.fromEntries(later.map(({ id }) => [sourceField(id), "no"])),
      ...Object.fromEntries(kept),
      basis: basisOf(to.measure),
    },
    notes: notes.filter((note) => typeof note === "string"),
  };
}
