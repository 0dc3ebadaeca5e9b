"use client";

import { type Code, codeKey, countOf } from "@priorwork/data/steps";
import { X } from "lucide-react";
import { useState } from "react";
import { Button } from "@/ui/button";
import { Segmented } from "@/ui/choices";
import { FieldError } from "@/ui/field";
import { TextInput } from "@/ui/inputs";
import { Muted, Row, Stack } from "@/ui/layout";
import { Table } from "@/ui/table";
import { formatCount } from "../../uploads/file-words";
import { codeRows, withRarer } from "./code-rows";
import { findChoice, sameName } from "./columns";
import { useStep } from "./step-context";
import styles from "./steps.module.css";
import { asCodes, asText } from "./typed-step";
import { useRarerCodes } from "./use-rarer-codes";

const FEW = 8;
const PAGE = 12;
const MORE = 50;

type CodePickerProps = {
  /** The step's lists of codes, each with what being in it means. */
  lists: Record<string, string>;
  /** What becomes of a code that is in no list. Without it, such a code is still to be classified. */
  otherwise?: string;
  /** Its place among the options. */
  otherwiseAt?: number;
  /** What becomes of a blank. */
  blank: string;
};

const OTHERWISE = "otherwise";

function useAssignment(lists: string[]) {
  const { values, change } = useStep();
  const listOf = new Map(lists.flatMap((list) => asCodes(values[list]).map((code) => [codeKey(code), list])));
  function assign(codes: Code[], to: string) {
    const moved = new Set(codes.map(codeKey));
    const others = (list: string) => asCodes(values[list]).filter((code) => !moved.has(codeKey(code)));
    change(Object.fromEntries(lists.map((list) => [list, [...others(list), ...(list === to ? codes : [])]])));
  }
  return { listOf, assign, chosen: lists.flatMap((list) => asCodes(values[list])) };
}

function Count({ count, most }: { count: number | null; most: number }) {
  return (
    <td data-numeric className={styles.count}>
      {count === null ? "–" : formatCount(count)}
      <span style={{ width: `${(100 * (count ?? 0)) / most}%` }} />
    </td>
  );
}

function Picker({ name, lists, otherwise, otherwiseAt = 1, blank }: CodePickerProps & { name: string }) {
  const { columns, tallies, errorAt } = useStep();
  const { listOf, assign, chosen } = useAssignment(Object.keys(lists));
  const [search, setSearch] = useState("");
  const [shown, setShown] = useState(PAGE);
  const reaching = tallies.find((tally) => sameName(tally.column, name));
  const column = findChoice(columns, name);
  const { rows, blanks, unlisted } = codeRows(column, reaching, chosen);

  const sought = search.trim();
  const rarer = useRarerCodes(unlisted > 0 ? column : undefined, sought);
  const matches = rows.filter(({ spellings }) =>
    spellings.join().toLowerCase().includes(sought.toLowerCase()),
  );
  const listed = withRarer(matches, rarer.values);
  const open = listed.filter(({ key }) => !listOf.has(key));
  const most = Math.max(1, blanks, ...rows.map(({ count }) => count ?? 0));
  const options = Object.entries(lists).map(([value, label]) => ({ value, label }));
  if (otherwise) options.splice(otherwiseAt, 0, { value: OTHERWISE, label: otherwise });

  return (
    <Stack gap={2}>
      {rows.length > FEW && (
        <Row className={styles.codeTools}>
          <TextInput
            type="search"
            aria-label={`Find a code of ${name}`}
            placeholder={`Find among ${countOf(rows.length + unlisted, "code")}`}
            value={search}
            onChange={({ target }) => setSearch(target.value)}
          />
          <Row gap={1} role="group" aria-label="Set many codes at once">
            <Muted>
              {sought
                ? `Set the ${formatCount(open.length)} found to`
                : `Set the other ${formatCount(open.length)} to`}
            </Muted>
            {Object.entries(lists).map(([list, label]) => (
              <Button
                key={list}
                size="sm"
                onClick={() =>
                  assign(
                    open.map(({ code }) => code),
                    list,
                  )
                }
              >
                {label}
              </Button>
            ))}
          </Row>
        </Row>
      )}
      <div className={styles.codes}>
        <Table label={`Codes of ${name}`}>
          <thead>
            <tr>
              <th scope="col">Code</th>
              <th scope="col" data-numeric>
                {reaching ? "Rows here" : "Rows in file"}
              </th>
              <th scope="col" data-fit>
                Treat as
              </th>
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, shown).map(({ key, code, spellings, count }) => (
              <tr key={key} data-absent={count === 0}>
                <th scope="row">{spellings.join(", ")}</th>
                <Count {...{ count, most }} />
                <td data-fit>
                  <Row gap={1}>
                    <Segmented
                      aria-label={`Code ${code}`}
                      options={options}
                      value={listOf.get(key) ?? OTHERWISE}
                      onValueChange={(list) => assign([code], list)}
                    />
                    {!otherwise && (
                      <Button
                        variant="ghost"
                        size="sm"
                        className={styles.unset}
                        aria-label={`Leave code ${code} unclassified`}
                        title="Leave unclassified"
                        data-idle={!listOf.has(key)}
                        onClick={() => assign([code], OTHERWISE)}
                      >
                        <X aria-hidden />
                      </Button>
                    )}
                  </Row>
                </td>
              </tr>
            ))}
            {blanks > 0 && !sought && (
              <tr data-absent>
                <th scope="row">Blank</th>
                <Count count={blanks} most={most} />
                <td>{blank}</td>
              </tr>
            )}
          </tbody>
        </Table>
      </div>
      {listed.length === 0 && sought && (
        <Muted>{rarer.isSearching ? "Searching the file…" : "No code matches."}</Muted>
      )}
      {listed.length > shown && (
        <Row>
          <Button size="sm" onClick={() => setShown(shown + MORE)}>
            Show more
          </Button>
          <Muted>
            {formatCount(shown)} of {formatCount(listed.length)} shown.
          </Muted>
        </Row>
      )}
      {unlisted > 0 && (
        <Muted>
          A search also finds the {countOf(unlisted, "rarer code")}, with their counts in the whole file.
        </Muted>
      )}
      <FieldError error={Object.keys(lists).map(errorAt).find(Boolean)} />
    </Stack>
  );
}

/** Sorts the codes of the chosen column into the step's lists, each with its count in view. */
export function CodePicker(props: CodePickerProps) {
  const name = asText(useStep().values.column);
  return name && <Picker key={name} name={name} {...props} />;
}
