import type { ColumnUse, Value } from "@priorwork/stats/regression";
import { codeKey } from "./codes";
import type { Code } from "./schema-parts";

/** Gives codes that match one spelling in every file: the analysis's own, or else the first one met. */
export class Spellings {
  private readonly known = new Map<string, Map<Code, Code>>();

  respell({ column, codes, isNumber }: Omit<ColumnUse, "path">, cells: Value[]): Value[] {
    const spellings = this.known.get(column) ?? new Map(codes.map((code) => [codeKey(code), code]));
    this.known.set(column, spellings);
    return cells.map((cell) => {
      if (cell === null || cell === "") return null;
      const key = codeKey(cell);
      if (isNumber) return typeof cell === "string" && typeof key === "number" ? key : cell;
      if (!spellings.has(key)) spellings.set(key, cell);
      return spellings.get(key)!;
    });
  }
}
