import { type Arm, type CurrentData, type EndpointKind, parseArm } from "@priorwork/stats/schema";
import { type FieldReader, Typed } from "./field-reader";

/** The figures that describe an arm or study, and those of them that are known before its outcomes. */
export const ARM_FIELDS: Record<EndpointKind, { figures: string[]; size: string[] }> = {
  binary: { figures: ["events", "n"], size: ["n"] },
  count: { figures: ["events", "exposure"], size: ["exposure"] },
  continuous: { figures: ["mean", "sd", "n"], size: ["sd", "n"] },
  effect: { figures: ["estimate", "se"], size: ["se"] },
  timeToEvent: { figures: ["cuts", "events", "exposure"], size: ["n"] },
};

export const currentArms = (endpoint: EndpointKind): (keyof CurrentData)[] =>
  endpoint === "effect" ? ["effect"] : ["control", "treatment"];

/** The arm typed at `prefix`. One left wholly blank is absent, which is no problem. */
export function readArm(
  reader: FieldReader,
  prefix: string,
  endpoint: EndpointKind,
  use: "historical" | "current",
): Arm | undefined {
  const { figures } = ARM_FIELDS[endpoint];
  if (figures.every((name) => reader.text(`${prefix}.${name}`) === "")) return undefined;
  const lists = () => Object.fromEntries(figures.map((name) => [name, reader.numbers(`${prefix}.${name}`)]));
  const typed = new Typed(prefix, endpoint === "timeToEvent" ? lists() : reader.group(prefix, figures));
  return reader.validate(typed, (input) => parseArm(endpoint, use, input));
}

/** The arms typed at `current.control`, `current.treatment` or `current.effect`. */
export function readCurrent(reader: FieldReader, endpoint: EndpointKind): CurrentData | undefined {
  const current: CurrentData = {};
  for (const name of currentArms(endpoint)) {
    const arm = readArm(reader, `current.${name}`, endpoint, "current");
    if (arm) current[name] = arm;
  }
  return Object.keys(current).length > 0 ? current : undefined;
}
