import { ImportedDocuments, ImportedVersions } from "@/features/bundles/imported-contents";
import { ImportedPage } from "@/features/bundles/imported-page";
import { ImportedSignatures } from "@/features/bundles/imported-signatures";
import { importDownloadPath, importPath } from "@/features/bundles/paths";
import { DeleteImport, ReadersPanel } from "@/features/bundles/readers-panel";
import type { InImport } from "@/features/bundles/types";
import { VerificationPanel } from "@/features/bundles/verification-panel";
import { orNotFound, serverCaller } from "@/server/pages";
import { ButtonLink } from "@/ui/button";
import { Split } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { Time } from "@/ui/time";

export const metadata = { title: "Imported record" };

export default async function ImportedRecord({ params }: InImport) {
  const { importId } = await params;
  const imported = await orNotFound(serverCaller().imports.get({ importId }));
  const { origin, record, readers, isImporter } = imported;
  const { project, exported, isBlind, hasOutcomes, hasFiles } = record;
  return (
    <ImportedPage
      origin={origin}
      eyebrow={project.registryNumber}
      title={project.name}
      description={
        <>
          Exported by {exported.by}, <Time at={new Date(exported.at)} />,{" "}
          {isBlind ? "while blind" : "after unblinding"}.
        </>
      }
      actions={
        <>
          {isImporter && <DeleteImport importId={importId} />}
          <ButtonLink href={importPath(importId, "audit")}>Audit trail</ButtonLink>
          <ButtonLink href={importDownloadPath(importId)} download variant="primary">
            Download the bundle
          </ButtonLink>
        </>
      }
    >
      <Split
        aside={
          <>
            <VerificationPanel imported={imported} />
            <ReadersPanel {...{ importId, readers, isImporter, hasOutcomes, hasFiles }} />
          </>
        }
      >
        {record.sealedCuts.map((name) => (
          <Notice key={name}>
            The data cut “{name}” was sealed, so its outcomes and results are not here.
          </Notice>
        ))}
        {record.targets.map((target) => (
          <ImportedVersions key={target.rank} {...{ importId, target }} />
        ))}
        <ImportedDocuments importId={importId} documents={record.documents} />
        <ImportedSignatures signatures={record.signatures} />
      </Split>
    </ImportedPage>
  );
}
