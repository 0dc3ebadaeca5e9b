import type { Component } from "./component";
import type { Distribution } from "./distribution";
import { Normal } from "./normal";

function shiftComponent(component: Component, shift: number): Component {
  if (component instanceof Normal) return new Normal(component.mean + shift, component.sd);
  return {
    landmarks: component.landmarks.map(({ centre, scale }) => ({ centre: centre + shift, scale })),
    resolution: component.resolution,
    decays: component.decays,
    logDensity: (theta) => component.logDensity(theta - shift),
    tail: (theta, side) => component.tail(theta - shift, side),
  };
}

/** The distribution of θ + shift. */
export const shifted = (distribution: Distribution, shift: number): Distribution =>
  shift === 0
    ? distribution
    : distribution.map(({ logWeight, component }) => ({
        logWeight,
        component: shiftComponent(component, shift),
      }));
