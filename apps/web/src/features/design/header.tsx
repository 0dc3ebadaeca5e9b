import { versionsUpTo } from "@priorwork/domain/records";
import { designFile, type DesignSubject, sampleSizeQuestion } from "@priorwork/domain/design";
import type { ReactNode } from "react";
import { DownloadMenu } from "@/ui/charts/download-menu";
import { PageHeader } from "@/ui/layout";
import { DRAFT } from "../sensitivity/address";
import { Picker } from "../sensitivity/header";

type HeaderProps = {
  target: string;
  versions: { number: number }[];
  /** Without one, the draft is on show. */
  shown?: number;
  subject?: DesignSubject;
  children?: ReactNode;
};

function fileOf(subject: DesignSubject): Blob {
  const file = designFile(subject, sampleSizeQuestion(subject.design));
  return new Blob([`${JSON.stringify(file, null, 2)}\n`], { type: "application/json" });
}

export function DesignHeader({ target, versions, shown, subject, children }: HeaderProps) {
  const actions = (
    <>
      {versions.length > 0 && (
        <Picker
          label="Plan"
          value={String(shown ?? DRAFT)}
          options={[
            [DRAFT, "Draft"],
            ...versionsUpTo(versions[0]?.number).map((number): [string, string] => [
              String(number),
              `Version ${number}`,
            ]),
          ]}
          changesFor={(next) => ({ version: next === DRAFT ? null : next })}
        />
      )}
      {subject && !subject.plan.model.regression && (
        <DownloadMenu
          title={shown ? `Design of version ${shown}` : "Design of the draft"}
          label="Download the design"
          formats={[
            { extension: "json", label: "JSON for priorwork design", content: () => fileOf(subject) },
          ]}
        />
      )}
      {children}
    </>
  );
  return <PageHeader eyebrow={target} title="Design" actions={actions} />;
}
