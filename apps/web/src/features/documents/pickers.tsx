"use client";

import { DOCUMENT_KINDS, DOCUMENT_NAMES } from "@priorwork/domain/documents";
import { LABEL_NAMES } from "@priorwork/domain/labels";
import { Picker } from "../sensitivity/header";
import type { Documents } from "./types";

export function Pickers({ choice, versions, cuts }: Pick<Documents, "choice" | "versions" | "cuts">) {
  const [document, version] = [choice.kind, String(choice.number)];
  return (
    <>
      <Picker
        label="Document"
        value={document}
        options={DOCUMENT_KINDS.map((kind) => [kind, DOCUMENT_NAMES[kind]])}
        changesFor={(next) => ({ document: next, version })}
      />
      <Picker
        label="Version"
        value={version}
        options={versions.map(({ number, label }) => [
          String(number),
          `${number}: ${LABEL_NAMES[label.kind]}`,
        ])}
        changesFor={(next) => ({ document, version: next })}
      />
      {choice.kind === "report" && cuts.length > 0 && (
        <Picker
          label="Data cut"
          value={choice.cutId ?? ""}
          options={cuts.map(({ id, name, sealed }) => [id, sealed ? `${name} (sealed)` : name])}
          changesFor={(cut) => ({ document, cut, version })}
        />
      )}
    </>
  );
}
