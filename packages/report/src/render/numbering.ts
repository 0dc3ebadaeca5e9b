import type { Block } from "../model";

const LABELS = {
  section: (number: string) => `Section\u00a0${number}`,
  table: (number: string) => `Table\u00a0${number}`,
  figure: (number: string) => `Figure\u00a0${number}`,
  formula: (number: string) => `(${number})`,
  citation: (number: string) => `[${number}]`,
};

type Series = keyof typeof LABELS;

/** Something that can be referred to. Its `anchor` is valid as an HTML id and as a Word bookmark. */
export type Target = { series: Series; number: string; label: string; anchor: string };

export type Numbered = { of: (part: object) => Target; byId: (id: string) => Target };

const DEEPEST = 3;

export function numberParts(blocks: Block[]): Numbered {
  const targets = new Map<object, Target>();
  const ids = new Map<string, Target>();
  const counts = { table: 0, figure: 0, formula: 0, citation: 0 };

  function add(part: { id?: string }, series: Series, number: string) {
    const anchor = `${series}_${number.replaceAll(".", "_")}`;
    const target = { series, number, label: LABELS[series](number), anchor };
    if (targets.has(part)) throw new Error(`${target.label} is in the document twice.`);
    targets.set(part, target);
    if (part.id === undefined) return;
    if (ids.has(part.id)) throw new Error(`Two parts of the document have the id "${part.id}".`);
    ids.set(part.id, target);
  }

  const count = (part: { id?: string }, series: keyof typeof counts) =>
    add(part, series, String(++counts[series]));

  function visit(siblings: Block[], parents: number[]) {
    let sections = 0;
    for (const block of siblings) {
      if (block.kind === "section") {
        const path = [...parents, ++sections];
        if (path.length > DEEPEST) throw new Error(`"${block.title}" is over ${DEEPEST} sections deep.`);
        add(block, "section", path.join("."));
        visit(block.blocks, path);
      } else if (block.kind === "references") for (const entry of block.entries) count(entry, "citation");
      else if (block.kind === "formula" && block.id) count(block, "formula");
      else if ("caption" in block && block.caption !== undefined) count(block, block.kind);
    }
  }

  visit(blocks, []);
  return {
    of: (part) => targets.get(part)!,
    byId(id) {
      const target = ids.get(id);
      if (!target) throw new Error(`No numbered part of the document has the id "${id}".`);
      return target;
    },
  };
}
