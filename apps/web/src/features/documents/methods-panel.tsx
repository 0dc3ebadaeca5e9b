"use client";

import { Check, Copy } from "lucide-react";
import { useRef } from "react";
import { Button } from "@/ui/button";
import { Panel } from "@/ui/panel";
import { Notice } from "@/ui/status";
import { COPY_REFUSED, useCopy } from "@/ui/use-copy";
import styles from "./documents.module.css";

export function MethodsPanel({ text }: { text: string }) {
  const area = useRef<HTMLTextAreaElement>(null);
  const { copied, copy } = useCopy(text, area);
  return (
    <Panel
      title="Methods paragraph"
      aria-label="Methods paragraph"
      description="For a protocol or a paper."
      actions={
        <Button size="sm" onClick={copy} aria-live="polite">
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? "Copied" : "Copy"}
        </Button>
      }
    >
      <textarea ref={area} className={styles.methods} aria-label="Its text" readOnly rows={9} value={text} />
      {copied === false && <Notice role="alert">{COPY_REFUSED}</Notice>}
    </Panel>
  );
}
