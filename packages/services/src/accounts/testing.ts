import { PASSWORD, type Person } from "../review/testing";
import { beginCodes, enableCodes } from "./manage-codes";
import { generatorOf } from "./one-time-codes";

/** `first` turned them on. `next` is the following step's, and is good at once. */
export async function turnOnCodes(person: Person) {
  const generator = generatorOf((await beginCodes(person, { password: PASSWORD })).secret);
  const first = generator.generate();
  const next = generator.generate({ timestamp: Date.now() + 30_000 });
  return { first, next, recovery: (await enableCodes(person, { code: first })).codes };
}
