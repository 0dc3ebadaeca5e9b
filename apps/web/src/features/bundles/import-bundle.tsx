"use client";

import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE, inMegabytes } from "@priorwork/domain/bundles";
import { useRouter } from "next/navigation";
import { useState } from "react";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { Stack } from "@/ui/layout";
import { Notice } from "@/ui/status";
import { DropZone } from "../uploads/drop-zone";
import { Progress } from "../uploads/progress";
import { useSender } from "../uploads/upload";
import styles from "./bundles.module.css";
import { importPath } from "./paths";
import { poll } from "./poll";

type Refusal = { name: string; message: string; findings: { member: string; message: string }[] };

export function ImportBundle() {
  const router = useRouter();
  const { send, progress } = useSender<{ importId: string }>();
  const [verified, setVerified] = useState<number>();
  const [refusal, setRefusal] = useState<Refusal>();

  async function take(file: File) {
    const refuse = (why: Omit<Refusal, "name">) => {
      setVerified(undefined);
      setRefusal({ name: file.name, ...why });
    };
    setRefusal(undefined);
    try {
      const sent = await send("/api/imports", file);
      if (!sent) return;
      setVerified(0);
      const ending = await poll(async () => {
        const answer = await api.imports.finish.mutate(sent);
        if (answer.state !== "verifying") return answer;
        setVerified(answer.progress);
        return undefined;
      });
      if (ending.state === "imported") router.push(importPath(ending.importId));
      else refuse(ending);
    } catch (error) {
      refuse({ message: problemsOf(error)[0]?.message ?? "", findings: [] });
    }
  }

  if (progress) return progress;
  if (verified !== undefined) {
    return (
      <Progress
        label="Verifying, and computing every result again. Keep this page open."
        fraction={verified || undefined}
      />
    );
  }
  return (
    <Stack gap={2}>
      <DropZone
        title="Choose a bundle"
        hint={`The zip file that a Priorwork server exported, up to ${inMegabytes(BUNDLE_LIMITS.bytes)}.`}
        limit={{ bytes: BUNDLE_LIMITS.bytes, refusal: () => BUNDLE_TOO_LARGE }}
        onFile={(file) => void take(file)}
      />
      {refusal && (
        <Notice tone="danger" role="alert" title={`“${refusal.name}” was not imported`}>
          <Stack gap={2}>
            <p>{refusal.message}</p>
            {refusal.findings.length > 0 && (
              <ul className={styles.list}>
                {refusal.findings.map(({ member, message }, index) => (
                  <li key={index}>
                    <code>{member}</code>: {message}
                  </li>
                ))}
              </ul>
            )}
          </Stack>
        </Notice>
      )}
    </Stack>
  );
}
