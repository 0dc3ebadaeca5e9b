import type { ComponentSpec, GammaSpec, MixtureSpec, PriorSpec, ProperSpec } from "../schema/types";
import { Beta } from "./beta";
import type { Component } from "./component";
import { type Distribution, FLAT, normalize, only, type Prior } from "./distribution";
import { Gamma } from "./gamma";
import { IDENTITY, type Link, LOG, LOGIT } from "./link";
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

/** A mixture's is that of its components. */
export const familyOf = (spec: ProperSpec): ComponentSpec["family"] =>
  (spec.family === "mixture" ? spec.components[0]! : spec).family;

/** The link on whose scale a stated distribution is held. */
export const linkFor = (spec: ProperSpec): Link =>
  ({ beta: LOGIT, gamma: LOG, normal: IDENTITY })[familyOf(spec)];
