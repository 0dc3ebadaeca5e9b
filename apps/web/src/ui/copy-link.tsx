"use client";

import { Check, Copy } from "lucide-react";
import { useEffect, useRef } from "react";
import { Button } from "./button";
import { Field } from "./field";
import { TextInput } from "./inputs";
import { Row } from "./layout";
import { COPY_REFUSED, useCopy } from "./use-copy";

type CopyLinkProps = { label: string; url: string; hint?: string; focused?: boolean };

export function CopyLink({ label, url, hint, focused }: CopyLinkProps) {
  const input = useRef<HTMLInputElement>(null);
  const { copied, copy } = useCopy(url, input);

  useEffect(() => {
    if (focused) input.current?.focus();
  }, [focused]);

  const error = copied === false ? COPY_REFUSED : undefined;
  return (
    <Field label={label} hint={hint} error={error}>
      <Row style={{ display: "grid", gridTemplateColumns: "minmax(0, 1fr) auto" }}>
        <TextInput ref={input} readOnly value={url} onFocus={(event) => event.target.select()} />
        <Button onClick={copy} aria-live="polite">
          {copied ? <Check aria-hidden /> : <Copy aria-hidden />}
          {copied ? "Copied" : "Copy"}
        </Button>
      </Row>
    </Field>
  );
}
