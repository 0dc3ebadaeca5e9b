"use client";

import { MOST_CHARACTERISTICS } from "@priorwork/domain/records";
import { X } from "lucide-react";
import { useId, useState } from "react";
import { Button } from "@/ui/button";
import { FieldError } from "@/ui/field";
import { Select, TextInput } from "@/ui/inputs";
import { Muted, Row, Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { inList } from "@priorwork/domain/wording";
import { useCharacteristics } from "../covariates/use-characteristics";
import { baselineInWords } from "../evidence/baseline-words";
import { OptionalPanel } from "../evidence/optional-panel";
import { CharacteristicCodes, type Line } from "./characteristic-codes";
import styles from "./harmonize.module.css";
import { ColumnSelect } from "./steps/column-select";
import { asBaseline, columnsAfter, findChoice, sameName, type Tables } from "./steps/columns";
import { useWorkbench } from "./workbench-context";

/** The columns that are summarized over the retained rows, for the balance table and as covariates. */
export function BaselinePanel({ tables }: { tables: Tables }) {
  const { sheet, edit, evaluated, isCurrent, mayEdit, at } = useWorkbench();
  const { baseline } = sheet;
  const [picked, setPicked] = useState("");
  const columns = columnsAfter(sheet.steps, tables);
  const evaluation = isCurrent ? evaluated?.evaluation : undefined;
  const names = useId();
  const { data } = useCharacteristics(at, mayEdit && (baseline.length > 0 || Boolean(at.cutId)));
  const known = data?.characteristics ?? [];
  const cut = data?.cuts.find(({ id }) => id === at.cutId);
  const named = [...baseline.map(({ name, column }) => name ?? column), ...(cut?.passed ?? [])];
  const lacking =
    (cut && data?.planned.filter((needed) => !named.some((name) => sameName(name, needed)))) ?? [];
  const change = (index: number, line: Line) => edit({ baseline: baseline.with(index, line) });

  function add() {
    const column = findChoice(columns, picked);
    if (!column) return;
    edit({
      baseline: [...baseline, asBaseline(column)],
    });
    setPicked("");
  }

  if (!mayEdit && baseline.length === 0) return null;
  return (
    <>
      {lacking.length > 0 && (
        <Notice tone="warning" title={`The plan in force needs ${inList(lacking)}`}>
          Add each under Baseline columns, by that name, before recording these outcomes.
        </Notice>
      )}
      <OptionalPanel
        title="Baseline columns"
        gist={baseline.length > 0 ? baseline.map(({ name, column }) => name ?? column).join(", ") : undefined}
      >
        <fieldset disabled={!mayEdit} className={styles.inset}>
          <Stack gap={3}>
            <Muted>
              What was known before randomization. Each is summarized over the rows that are left. Give it the
              same name and categories in every file, and Evidence compares it and a plan can adjust for it.
              {at.cutId && " A sealed cut's stay sealed: the team gets only what is passed on from Data."}
            </Muted>
            <datalist id={names}>
              {known.map(({ name }) => (
                <option key={name}>{name}</option>
              ))}
            </datalist>
            {baseline.map((line, index) => {
              const barred = evaluation?.characteristics?.[index]?.barred;
              const summary = evaluation?.baseline[index];
              const fault = evaluation?.refusal.find(({ path }) =>
                `${path}.`.startsWith(`baseline.${index}.`),
              );
              return (
                <div key={index} className={styles.characteristic} role="group" aria-label={line.column}>
                  <strong>{line.column}</strong>
                  <Select
                    aria-label="Kind"
                    value={line.kind}
                    onChange={({ target }) =>
                      change(index, { ...line, kind: target.value === "mean" ? "mean" : "shares" })
                    }
                  >
                    <option value="mean">Number</option>
                    <option value="shares">Categories</option>
                  </Select>
                  <TextInput
                    aria-label="Name to compare it by"
                    placeholder={`Compare as ${line.column}`}
                    list={names}
                    maxLength={200}
                    value={line.name ?? ""}
                    onChange={({ target }) => change(index, { ...line, name: target.value || undefined })}
                  />
                  <Button
                    variant="ghost"
                    size="sm"
                    aria-label={`Remove ${line.column}`}
                    onClick={() => edit({ baseline: baseline.toSpliced(index, 1) })}
                  >
                    <X aria-hidden />
                  </Button>
                  {fault ? (
                    <FieldError error={fault.message} />
                  ) : (
                    <Muted>{summary ? baselineInWords(summary) : "Shown once the steps are ready."}</Muted>
                  )}
                  {barred && <p className={styles.barred}>It cannot be a covariate. {barred}</p>}
                  <CharacteristicCodes
                    line={line}
                    column={findChoice(columns, line.column)}
                    known={
                      known.find(({ name }) => sameName(name, line.name ?? line.column))?.categories ?? []
                    }
                    onChange={(changed) => change(index, changed)}
                  />
                </div>
              );
            })}
            {mayEdit && baseline.length < MOST_CHARACTERISTICS && (
              <Row className={styles.adding}>
                <ColumnSelect
                  aria-label="Baseline column"
                  columns={columns.filter(({ name }) => !baseline.some(({ column }) => column === name))}
                  value={picked}
                  onChange={({ target }) => setPicked(target.value)}
                />
                <Button onClick={add}>Add column</Button>
              </Row>
            )}
          </Stack>
        </fieldset>
      </OptionalPanel>
    </>
  );
}
