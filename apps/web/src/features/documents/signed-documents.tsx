import { FORMAT_NAMES } from "@priorwork/domain/documents";
import { capitalize } from "@priorwork/domain/wording";
import { Disclosure } from "@/ui/disclosure";
import { Muted, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Time } from "@/ui/time";
import { Signatures } from "../review/signatures";
import styles from "./documents.module.css";
import { Downloads } from "./downloads";
import type { Documents } from "./types";

type Signed = Documents["signed"][number];
const FORMATS = new Map(Object.entries(FORMAT_NAMES));

function Copies({ projectId, copies }: { projectId: string; copies: Signed["copies"] }) {
  return (
    <Disclosure summary="Every copy, with its hashes">
      <Stack gap={3}>
        {copies.map(({ signatureId, at, files }, index) => (
          <Stack key={signatureId} gap={1}>
            <Muted>
              Copy {copies.length - index}, <Time at={at} seconds />
            </Muted>
            {files.map(({ format, hash }) => (
              <code key={format} className={styles.hash}>
                {FORMATS.get(format)} {hash}
              </code>
            ))}
            {index > 0 && (
              <Downloads wanted={{ projectId, signatureId }} of={`copy ${copies.length - index}`} size="sm" />
            )}
          </Stack>
        ))}
      </Stack>
    </Disclosure>
  );
}

type SignedProps = { projectId: string; signed: Signed[]; shownHash?: string };

export function SignedDocuments({ projectId, signed, shownHash }: SignedProps) {
  if (signed.length === 0) return null;
  return (
    <Panel
      title="Signed documents"
      aria-label="Signed documents"
      description="Kept byte for byte. Each signature or withdrawal makes a new copy."
      flush
    >
      {signed.map(({ id, subject, hash, signatures, copies }) => (
        <Stack key={id} gap={2} className={styles.signed}>
          <h3>{capitalize(subject.replace(/^the /, ""))}</h3>
          {hash === shownHash && <Muted>This is the document on the page.</Muted>}
          <Signatures projectId={projectId} of={subject} signatures={signatures} />
          {copies[0] && (
            <Downloads wanted={{ projectId, signatureId: copies[0].signatureId }} of={subject} size="sm" />
          )}
          <Copies {...{ projectId, copies }} />
        </Stack>
      ))}
    </Panel>
  );
}
