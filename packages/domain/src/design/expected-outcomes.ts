import { type DraftFields, type Measure, toField } from "../plan";
import type { DesignSubject } from "./design-file";

function treatmentValue(control: number, effect: number, { contrast }: Measure): number {
  if (contrast === "difference") return control + effect;
  return contrast === "ratio" ? control * effect : (control * effect) / (1 - control + control * effect);
}

/** An arm's figures at a true value. `size` is its planned size. */
function figuresAt(value: number, size: object, { design, plan, context }: DesignSubject): object {
  const amount = Number(Reflect.get(size, "n") ?? Reflect.get(size, "exposure"));
  const { endpoint } = context.measure;
  if (endpoint === "continuous") return { ...size, mean: value };
  if (!design.conduct) return { ...size, events: Math.round(amount * value) };
  const { accrual, followUp, cutoff = Infinity } = design.conduct;
  const median = ((plan.model.landmarks?.[0] ?? 1) * Math.LN2) / -Math.log(value);
  return { ...size, median: Number(toField(median, 3)), followUp: Math.min(accrual / 2 + followUp, cutoff) };
}

const fieldsOf = (arm: string, figures: object) =>
  Object.entries(figures).map(([name, value]) => [`current.${arm}.${name}`, toField(value)]);

/** Hypothetical outcomes that fall just where the design's assumed truth puts them, as a draft's fields. */
export function expectedOutcomes(subject: DesignSubject): DraftFields {
  const { sizes, assumed, conduct } = subject.design;
  const { control = 0, effect } = assumed;
  if (sizes.effect) return Object.fromEntries(fieldsOf("effect", { ...sizes.effect, estimate: effect }));
  const treatment = conduct ? control ** effect : treatmentValue(control, effect, subject.context.measure);
  const arms = Object.entries({ control, treatment }).flatMap(([arm, value]) => {
    const size: object = Reflect.get(sizes, arm) ?? {};
    const figures = fieldsOf(arm, figuresAt(value, size, subject));
    return Reflect.get(size, "n") || Reflect.get(size, "exposure") ? figures : [];
  });
  return Object.fromEntries([...arms, ...(conduct ? [["current.by", "medians"]] : [])]);
}
