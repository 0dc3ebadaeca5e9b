"use client";

import { Check, Copy } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { TextInput } from "./inputs";
import { Row } from "./layout";

type CopyLinkProps = { label: string; url: string; hint?: string; focused?: boolean };

export function CopyLink({ label, url, hint, focused }: CopyLinkProps) {
  const input = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<{ url: string; copied: boolean }>();
  const copied = attempt?.url === url ? attempt.copied : undefined;

  useEffect(() => {
    if (focused) input.current?.focus();
  }, [focused]);

  async function copy() {
    input.current?.select();
    try {
      await navigator.clipboard.writeText(url);
      setAttempt({ url, copied: true });
    } catch {
      setAttempt({ url, copied: false });
    }
  }

  const error =
    copied === false ? "The browser would not copy it. It is selected: copy it by hand." : undefined;
  return (
    <Field label={label} hint={hint} error={error}>
      <Row style={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr) auto" }}>
        <TextInput ref={input} readOnly value={url} onFocus={(event) => event.target.select()} />
        <Button onClick={() => void copy()} aria-live="polite">
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? "Copied" : "Copy"}
        </Button>
      </Row>
    </Field>
  );
}
