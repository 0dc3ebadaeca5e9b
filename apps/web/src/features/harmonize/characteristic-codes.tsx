import { type Code, codeKey } from "@priorwork/data/steps";
import { Fragment, useId, useState } from "react";
import { Disclosure } from "@/ui/disclosure";
import { Checkbox, TextInput } from "@/ui/inputs";
import styles from "./harmonize.module.css";
import type { Inputs } from "./sheet-fields";
import type { ColumnChoice } from "./steps/columns";

export type Line = Inputs["baseline"][number];
type Props = { line: Line; onChange: (line: Line) => void };

const MOST_CODES = 41;

const isSame = (a: Code, b: Code) => codeKey(a) === codeKey(b);
const orNothing = <Item,>(items: Item[]) => (items.length > 0 ? items : undefined);

function MissingCodes({ line, onChange }: Props) {
  const id = useId();
  const [typed, setTyped] = useState<string>();
  function change(text: string) {
    setTyped(text);
    onChange({ ...line, missing: orNothing(text.split(",").flatMap((code) => code.trim() || [])) });
  }
  return (
    <div className={styles.codes}>
      <label htmlFor={id}>Read as missing</label>
      <TextInput
        id={id}
        placeholder="Such as 999, NA"
        maxLength={200}
        value={typed ?? line.missing?.join(", ") ?? ""}
        onChange={({ target }) => change(target.value)}
        onBlur={() => setTyped(undefined)}
      />
    </div>
  );
}

function Categories({ line, onChange, codes, known }: Props & { codes: Code[]; known: Code[] }) {
  const id = useId();
  const { categories = [], missing = [] } = line;
  function rename(code: Code, category: string) {
    const others = categories.filter((each) => !isSame(each.code, code));
    onChange({ ...line, categories: orNothing(category.trim() ? [...others, { code, category }] : others) });
  }
  function mark(code: Code, isMissing: boolean) {
    const others = missing.filter((each) => !isSame(each, code));
    onChange({ ...line, missing: orNothing(isMissing ? [...others, code] : others) });
  }
  return (
    <div className={styles.codes}>
      <datalist id={id}>
        {known.map((category) => (
          <option key={category}>{category}</option>
        ))}
      </datalist>
      {codes.map((code, index) => {
        const isMissing = missing.some((each) => isSame(each, code));
        return (
          <Fragment key={code}>
            <label htmlFor={`${id}-${index}`}>“{code}” is</label>
            <TextInput
              id={`${id}-${index}`}
              list={id}
              placeholder={isMissing ? "" : String(code)}
              maxLength={200}
              disabled={isMissing}
              value={categories.find((each) => isSame(each.code, code))?.category ?? ""}
              onChange={({ target }) => rename(code, target.value)}
            />
            <Checkbox
              label="Missing"
              aria-label={`“${code}” means missing`}
              checked={isMissing}
              onChange={({ target }) => mark(code, target.checked)}
            />
          </Fragment>
        );
      })}
    </div>
  );
}

/** What a column's codes mean. `known` are the categories that the characteristic has elsewhere. */
export function CharacteristicCodes({
  column,
  known,
  ...props
}: Props & { column?: ColumnChoice; known: Code[] }) {
  const { kind, categories, missing } = props.line;
  const isListed =
    kind === "shares" &&
    column?.values &&
    column.values.length === column.distinct &&
    column.distinct <= MOST_CODES;
  const codes = (isListed ? (column.values ?? []) : []).flatMap(({ value }) => value ?? []);
  const [startsOpen] = useState(Boolean(categories ?? missing));
  return (
    <Disclosure
      summary={codes.length > 0 ? "Rename or merge its codes" : "Codes for missing"}
      open={startsOpen}
    >
      {codes.length > 0 ? <Categories {...props} codes={codes} known={known} /> : <MissingCodes {...props} />}
    </Disclosure>
  );
}
