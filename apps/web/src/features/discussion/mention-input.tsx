"use client";

import { ROLE_LABELS } from "@priorwork/domain/access";
import { mentionAt } from "@priorwork/domain/discussion";
import { type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Textarea } from "@/ui/inputs";
import styles from "./discussion.module.css";
import type { Person } from "./types";

const MOST_OFFERED = 6;

type MentionInputProps = {
  name: string;
  value: string;
  onChange: (value: string) => void;
  people: Person[];
  placeholder?: string;
  focused?: boolean;
};

/** A text box that offers the members after an @. Ctrl+Enter submits its form. */
export function MentionInput({ value, onChange, people, focused, ...props }: MentionInputProps) {
  const listId = useId();
  const input = useRef<HTMLTextAreaElement>(null);
  /** Where the last key was typed. Moving away, or Escape, forgets it and so closes the list. */
  const [caret, setCaret] = useState<number>();
  const [steps, setSteps] = useState(0);

  useEffect(() => {
    if (!focused || !input.current) return;
    input.current.focus();
    input.current.selectionStart = input.current.value.length;
  }, [focused]);

  const others = people.filter(({ isMe }) => !isMe);
  const mention = caret === undefined ? undefined : mentionAt(value, caret, others);
  const offered = mention?.matches.slice(0, MOST_OFFERED) ?? [];
  const active = offered.at(steps % offered.length);

  function choose({ handle }: Person) {
    const before = `${value.slice(0, mention?.start)}@${handle} `;
    flushSync(() => {
      onChange(before + value.slice(caret).replace(/^ /, ""));
      setCaret(undefined);
    });
    input.current?.setSelectionRange(before.length, before.length);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    if (key === "Enter" && (ctrlKey || metaKey)) input.current?.form?.requestSubmit();
    else if (!active) return;
    else if (key === "ArrowDown" || key === "ArrowUp") setSteps(steps + (key === "ArrowDown" ? 1 : -1));
    else if (key === "Enter" || key === "Tab") choose(active);
    else if (key === "Escape") setCaret(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <>
      <Textarea
        {...props}
        ref={input}
        value={value}
        aria-autocomplete="list"
        aria-controls={active && listId}
        aria-activedescendant={active && listId + active.id}
        onChange={({ target }) => {
          onChange(target.value);
          setCaret(target.selectionStart);
          setSteps(0);
        }}
        onSelect={({ currentTarget }) =>
          setCaret((typedAt) => (typedAt === currentTarget.selectionStart ? typedAt : undefined))
        }
        onKeyDown={onKeyDown}
        onBlur={() => setCaret(undefined)}
      />
      {active && (
        // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- a select would take the focus from the text
        <div id={listId} role="listbox" aria-label="Members" className={styles.members}>
          {offered.map((person) => (
            <div
              key={person.id}
              id={listId + person.id}
              // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- as above
              role="option"
              tabIndex={-1}
              aria-selected={person === active}
              onMouseDown={(event) => {
                event.preventDefault();
                choose(person);
              }}
            >
              {person.handle} <small>{ROLE_LABELS[person.role].label}</small>
            </div>
          ))}
        </div>
      )}
    </>
  );
}
