"use client";

import { CUT_KIND_LABELS, CUT_KINDS, worksheet } from "@priorwork/domain/records";
import { useState } from "react";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { Form } from "@/ui/form";
import { SegmentedField } from "@/ui/form-fields";
import { optionsOf } from "@/ui/options";
import { Panel } from "@/ui/panel";
import { type FormValues, useForm } from "@/ui/use-form";
import { type TargetPlace, targetPath } from "../shell/paths";
import { DropZone } from "../uploads/drop-zone";
import { formatBytes } from "../uploads/sizes";
import { useUpload } from "../uploads/upload";
import { EntryTerms, Footer } from "./cut-forms";

type UploadCutProps = { place: TargetPlace; asCustodian: boolean; blind: boolean };

/** Choosing the file sends nothing, since its arrival is what unblinds. */
export function UploadCutForm({ place, asCustodian, blind }: UploadCutProps) {
  const unblinds = blind && !asCustodian;
  const [file, setFile] = useState<File>();
  const { send, progress } = useUpload(place.projectId);
  const form = useForm<FormValues>({
    initial: {},
    async submit(values) {
      const newCut = CUT_KINDS.find((kind) => kind === values.kind);
      const confirmUnblinding = Boolean(values.confirmUnblinding);
      const missing = [
        !newCut && { field: "kind", message: "Choose one of the options." },
        !file && { field: "", message: "Choose the file." },
        unblinds && !confirmUnblinding && { field: "confirmUnblinding", message: "Confirm this." },
      ].flatMap((problem) => problem || []);
      if (!file || missing.length > 0) throw new InputProblems(missing);

      const sent = await send(file, { newCut, confirmUnblinding });
      if (!sent?.cutId) return undefined;
      const sheet = worksheet.parse({ fileId: sent.fileId });
      // The cut exists by now, and its page offers the file, so a failure here must not invite a second upload.
      await api.worksheets.save
        .mutate({ ...place, cutId: sent.cutId, baseRevision: 0, sheet })
        .catch(() => {});
      return targetPath(place, `data/${sent.cutId}/harmonize`);
    },
  });
  return (
    <Form form={form}>
      <Panel>
        <SegmentedField name="kind" label="Kind of cut" options={optionsOf(CUT_KIND_LABELS)} />
        {progress ?? (
          <DropZone
            title={file ? "Choose another file" : "Choose a file"}
            hint={
              file && (
                <strong>
                  Chosen, and not yet sent: {file.name} ({formatBytes(file.size)})
                </strong>
              )
            }
            onFile={setFile}
          />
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
