"use client";

import { CUT_KIND_LABELS, CUT_KINDS } from "@priorwork/domain/records";

import { InputProblems } from "@/trpc/problems";
import { Form } from "@/ui/form";
import { SegmentedField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { type FormValues, useForm } from "@/ui/use-form";
import { type TargetPlace, targetPath } from "../shell/paths";
import { FileChoice, NO_FILE, useFileChoice } from "../uploads/file-choice";
import { EntryTerms, Footer } from "./cut-forms";

type UploadCutProps = { place: TargetPlace; asCustodian: boolean; blind: boolean };

/** Choosing the file sends nothing, since its arrival is what unblinds. */
export function UploadCutForm({ place, asCustodian, blind }: UploadCutProps) {
  const unblinds = blind && !asCustodian;
  const choice = useFileChoice(place);
  const form = useForm<FormValues>({
    initial: {},
    async submit(values) {
      const newCut = CUT_KINDS.find((kind) => kind === values.kind);
      const confirmUnblinding = Boolean(values.confirmUnblinding);
      const missing = [
        !newCut && { field: "kind", message: "Choose one of the options." },
        !choice.file && NO_FILE,
        unblinds && !confirmUnblinding && { field: "confirmUnblinding", message: "Confirm this." },
      ].flatMap((problem) => problem || []);
      if (missing.length > 0) throw new InputProblems(missing);

      const sent = await choice.sendAsMain({ newCut, confirmUnblinding });
      return sent && targetPath(place, `data/${sent.cutId}/harmonize`);
    },
  });
  return (
    <Form form={form}>
      <Panel>
        <SegmentedField name="kind" label="Kind of cut" options={optionsOf(CUT_KIND_LABELS)} />
        <FileChoice choice={choice} />
        {asCustodian && (
          <Muted>
            Baseline columns can be passed on only from this file. With ADaM, choose ADSL, and join the
            outcomes next.
          </Muted>
        )}
      </Panel>
      <EntryTerms asCustodian={asCustodian} unblinds={unblinds} />
      <Footer
        place={place}
        label={asCustodian ? "Upload sealed cut" : unblinds ? "Upload and unblind" : "Upload cut"}
      />
    </Form>
  );
}
