"use client";

import { LARGEST_OUTSIDE_PLAN } from "@priorwork/domain/review";
import { useRef } from "react";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Field } from "@/ui/field";
import { useFormState } from "@/ui/form";
import { TextareaField } from "@/ui/form-fields";
import { TextInput } from "@/ui/inputs";
import { Muted } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import type { TargetPlace } from "../shell/paths";
import { declarePlanned, outsidePlansPath } from "./declare-planned";
import styles from "./review.module.css";
import type { Review } from "./types";

function DocumentField({ onChoose }: { onChoose: (file?: File) => void }) {
  const form = useFormState();
  return (
    <Field
      label="Document"
      hint={`Up to ${LARGEST_OUTSIDE_PLAN / 1e6} MB. It is kept byte for byte.`}
      error={form.error("name")}
    >
      <TextInput
        name="name"
        type="file"
        onChange={({ target }) => {
          onChoose(target.files?.[0]);
          form.set("name", target.files?.[0]?.name ?? "");
        }}
      />
    </Field>
  );
}

type OutsidePlansProps = {
  place: TargetPlace;
  number: number;
  plans: Review["outsidePlans"];
  mayDeclare: boolean;
};

export function OutsidePlans({ place, number, plans, mayDeclare }: OutsidePlansProps) {
  const chosen = useRef<File>(undefined);
  if (plans.length === 0 && !mayDeclare) return null;
  return (
    <Panel aria-label="Planned elsewhere" title="Planned elsewhere">
      {plans.map(({ id, name, reason, by, at }) => (
        <div key={id}>
          <a href={`${outsidePlansPath(place.projectId)}/${id}`} className={styles.hash} download>
            {name}
          </a>
          <p className={styles.quote}>“{reason}”</p>
          <Muted>
            {by}, <Time at={at} />
          </Muted>
        </div>
      ))}
      {plans.length === 0 && (
        <Muted>If a document written before unblinding planned this analysis, attach it.</Muted>
      )}
      {mayDeclare && (
        <ConfirmDialog
          trigger={<Button>Attach an outside plan</Button>}
          title={`Declare that version ${number} was planned elsewhere`}
          description="It stays post hoc. Its label will name the document, and say that the server cannot vouch for it. A declaration cannot be removed."
          confirm="Attach and declare"
          submit={(values) => declarePlanned(place, number, values, chosen.current)}
        >
          <DocumentField onChoose={(file) => (chosen.current = file)} />
          <TextareaField name="reason" label="Where it plans this analysis, and when it was written" />
        </ConfirmDialog>
      )}
    </Panel>
  );
}
