"use client";

import { useQuery } from "@tanstack/react-query";
import { Package } from "lucide-react";
import { api } from "@/trpc/client";
import { InputProblems } from "@/trpc/problems";
import { QueryProvider, useTRPC } from "@/trpc/provider";
import { Button } from "@/ui/button";
import { download } from "@/ui/charts/download";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { CheckboxField } from "@/ui/form-fields";
import { Muted } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { inList } from "@priorwork/domain/wording";
import { isPending } from "../uploads/jobs";
import styles from "./bundles.module.css";
import { poll } from "./poll";

const quotedList = (names: string[]) => inList(names.map((name) => `“${name}”`));

async function exportBundle(projectId: string, files: boolean): Promise<void> {
  for (const fileId of (await api.bundles.prepare.mutate({ projectId })).fileIds) {
    const { state, message } = await poll(async () => {
      const job = await api.documents.file.query({ projectId, fileId, format: "pdf" });
      return isPending(job) ? undefined : job;
    });
    if (state === "failed")
      throw new InputProblems([{ field: "", message: `A document could not be rendered. ${message}` }]);
  }
  const response = await fetch(`/api/projects/${projectId}/bundle?files=${files}`);
  if (!response.ok) {
    const { message }: { message: string } = await response.json();
    throw new InputProblems([{ field: "", message }]);
  }
  const [, name = "bundle.zip"] =
    /filename="(.+?)"/.exec(response.headers.get("content-disposition") ?? "") ?? [];
  download(name, await response.blob());
}

function ExportChoices({ projectId }: { projectId: string }) {
  const { data } = useQuery(useTRPC().bundles.describe.queryOptions({ projectId }));
  if (!data) return null;
  const {
    fingerprint,
    whyNoFiles,
    sealedCuts,
    hasOutcomes,
    lackingPlans,
    sourcesNamingParticipants: naming,
  } = data;
  return (
    <>
      {whyNoFiles ? (
        <Muted>Files with a row for each participant are left out. {whyNoFiles}</Muted>
      ) : (
        <CheckboxField
          name="files"
          label="Include participants' files"
          hint="The verifier can then apply each harmonization's steps again. Whoever gets the bundle gets every row."
        />
      )}
      {sealedCuts.length > 0 && (
        <Notice>Sealed, and so left out with every result on it: {quotedList(sealedCuts)}.</Notice>
      )}
      {hasOutcomes && <Notice>It holds the open outcomes, so the export counts as a view of them.</Notice>}
      {lackingPlans.length > 0 && (
        <Notice tone="warning" title="It lacks a plan to read">
          {lackingPlans.join(" ")}
        </Notice>
      )}
      {naming.length > 0 && (
        <Notice tone="warning" title="It names participants, even without the files">
          A step of {quotedList(naming)} lists identifiers. Steps are exported as they were recorded.
        </Notice>
      )}
      {fingerprint && (
        <Muted>
          Give the recipient this server's key by another way than the bundle:{" "}
          <code className={styles.fingerprint}>{fingerprint}</code>
        </Muted>
      )}
    </>
  );
}

export function ExportBundle({ projectId }: { projectId: string }) {
  return (
    <ConfirmDialog
      trigger={
        <Button>
          <Package aria-hidden />
          Export a bundle
        </Button>
      }
      title="Export a bundle"
      description="One signed zip file with the plan, every version and result, the harmonizations, the signatures and the audit trail. Anyone can verify it without this server."
      confirm="Export"
      submit={({ files }) => exportBundle(projectId, Boolean(files))}
    >
      <QueryProvider>
        <ExportChoices projectId={projectId} />
      </QueryProvider>
    </ConfirmDialog>
  );
}
