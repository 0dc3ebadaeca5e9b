// What the history is worth to a fit, and how far it may be off when it is the only control.
import { logistic, sum } from "../numerics/special";
import { allowedShift } from "../report/bias-allowance";
import { boundOf } from "../report/inference";
import type { BiasAllowance } from "../result";
import type { Design, Weighted } from "./design";
import { effectsOf, linkOf, type Reader } from "./inference";
import type { Draw } from "./sampler";
import type { RegressionEndpoint, RegressionResult } from "./types";

/** What one participant adds to a sample's size: themselves, their exposure or their event. */
const sizeOf = (endpoint: RegressionEndpoint, { time, outcome }: Weighted) =>
  endpoint === "count" ? time : endpoint === "timeToEvent" ? outcome : 1;

const controlOnLink = ({ analysis }: Design, reader: Reader) => {
  const link = linkOf(analysis.endpoint);
  return reader.draws(({ arms }) => link(arms[0]!));
};

/** `discounted` is absent where the history has a baseline of its own, and `alone` where the trial has one arm. */
export function effectiveSizes(
  design: Design,
  reader: Reader,
  discounted: number[] | undefined,
  alone: Reader | undefined,
): RegressionResult["ess"] {
  const { analysis, current, history } = design;
  const size = (person: Weighted) => sizeOf(analysis.endpoint, person);
  const { remarks } = reader;
  const moment = remarks.figure(
    "ess.moment",
    discounted
      ? sum(history.map((person, i) => discounted[i]! * size(person)))
      : { reason: "A commensurate prior on a regression has no size until it meets the data." },
  );
  if (!alone) return { moment };
  const [own, other] = [reader, alone].map((each) => controlOnLink(design, each).moments().variance);
  const controls = sum(current.filter(({ treated }) => treated === 0).map(size));
  const gained =
    typeof own === "number" && typeof other === "number"
      ? controls * (other / own - 1)
      : { reason: "The control's variance rests on a few extreme draws." };
  return { moment, borrowed: remarks.figure("ess.borrowed", gained) };
}

const FROM_LINK: Record<RegressionEndpoint, (value: number) => number> = {
  binary: logistic,
  continuous: (value) => value,
  count: Math.exp,
  timeToEvent: (value) => Math.exp(-Math.exp(value)),
};

/** Shifts are searched out to this many widths of the treatment's coefficient. */
const FARTHEST = 100;

/** The smallest error in the standardized control of a single-arm trial, on the link scale, that changes the decision. */
export function biasAllowanceOf(design: Design, reader: Reader): BiasAllowance | undefined {
  const { analysis, effectIndex, origin } = design;
  const { endpoint, regression, success } = analysis;
  if (design.hasBothArms || !success) return undefined;
  const [link, fromLink] = [linkOf(endpoint), FROM_LINK[endpoint]];
  const { of, isRatio } = effectsOf(design)[regression.target];
  const moved = (draw: Draw, shift: number): Draw => ({
    ...draw,
    theta: draw.theta.with(effectIndex, draw.theta[effectIndex]! - shift),
    arms: [fromLink(link(draw.arms[0]!) + shift), draw.arms[1]!],
  });
  const coefficient = reader.draws(({ theta }) => theta[effectIndex]!);
  const scale = coefficient.quantile(0.7) - coefficient.quantile(0.3);
  const shift = allowedShift(
    success,
    (bias, criterion) => reader.draws((draw) => of(moved(draw, bias)), isRatio).tail(...boundOf(criterion)),
    { scale, farthest: FARTHEST * scale },
    reader.remarks,
  );
  if (shift === null) return { shift, control: null };
  const control = origin + fromLink(controlOnLink(design, reader).quantile(0.5) + shift);
  return { shift, control: reader.remarks.figure("biasAllowance.control", control) };
}
