import type { ComponentSpec, GammaSpec, MixtureSpec, PriorSpec } from "../schema/types";
import { Beta } from "./beta";
import type { Component } from "./component";
import { type Distribution, FLAT, normalize, only, type Prior } from "./distribution";
import { Gamma } from "./gamma";
import { Normal } from "./normal";

export const gammaFrom = ({ shape, rate, scale }: GammaSpec): Gamma => new Gamma(shape, rate ?? 1 / scale!);

export function componentFrom(spec: ComponentSpec): Component {
  if (spec.family === "beta") return new Beta(spec.a, spec.b);
  return spec.family === "normal" ? new Normal(spec.mean, spec.sd) : gammaFrom(spec);
}

const isMixture = <Spec extends ComponentSpec>(spec: Spec | MixtureSpec<Spec>): spec is MixtureSpec<Spec> =>
  spec.family === "mixture";

export function mixtureFrom<Spec extends ComponentSpec, Kind>(
  spec: Spec | MixtureSpec<Spec>,
  build: (spec: Spec) => Kind,
): Distribution<Kind> {
  if (!isMixture(spec)) return only(build(spec));
  return normalize(
    spec.components.map((part) => ({ logWeight: Math.log(part.weight), component: build(part) })),
  );
}

export function mapComponents<Spec extends ComponentSpec>(
  spec: Spec | MixtureSpec<Spec>,
  change: (part: Spec) => Spec,
): Spec | MixtureSpec<Spec> {
  if (!isMixture(spec)) return change(spec);
  return { ...spec, components: spec.components.map((part) => ({ ...change(part), weight: part.weight })) };
}

export const priorFrom = (spec: PriorSpec): Prior =>
  spec.family === "flat" ? FLAT : mixtureFrom(spec, componentFrom);
