import { countOf } from "@priorwork/data/steps";
import { useParams, useRouter } from "next/navigation";
import { type KeyboardEvent, useEffect, useEffectEvent, useId, useState } from "react";
import { api } from "@/trpc/client";
import { TextInput } from "@/ui/inputs";
import { mayLeave } from "@/ui/use-leave-warning";
import { type Found, groupsOf } from "./found";
import styles from "./search.module.css";
import { useAnswerTo } from "./use-answer-to";

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };
const reveal = (option: HTMLElement | null) => option?.scrollIntoView({ block: "nearest" });

export function SearchBox({ onLeave }: { onLeave: () => void }) {
  const id = useId();
  const router = useRouter();
  const { projectId: openProjectId } = useParams<{ projectId?: string }>();
  const [find, setFind] = useState("");
  const [position, setPosition] = useState(0);
  const [isEntered, setEntered] = useState(false);
  const { answer, failure, isWaiting } = useAnswerTo(find, (words) =>
    api.projects.search.query({ find: words, openProjectId }),
  );
  const groups = groupsOf(find, answer);
  const all = groups.flatMap(([, found]) => found);
  const active = all[position] ?? all[0];
  const idOf = (found: Found) => `${id}-${all.indexOf(found)}`;

  function open({ href }: Found) {
    onLeave();
    if (mayLeave()) router.push(href);
  }
  // Enter waits for the answer to what was typed, rather than open a hit for half of it.
  const openActive = useEffectEvent(() => active && open(active));
  useEffect(() => {
    if (isEntered && !isWaiting) openActive();
  }, [isEntered, isWaiting]);

  function onKeyDown(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (event.nativeEvent.isComposing || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    if (step) setPosition((position + step + all.length) % all.length || 0);
    else setEntered(true);
  }

  const count = all.length > 0 ? `${countOf(all.length, "result")}.` : "Nothing found. Try fewer words.";
  const partial = answer?.isPartial
    ? " To look inside a project that has long been quiet, add its name."
    : "";
  return (
    <div className={styles.box}>
      <TextInput
        role="combobox"
        aria-label="Search for"
        aria-expanded={all.length > 0}
        aria-controls={id}
        aria-activedescendant={active && idOf(active)}
        placeholder="A name, a registry number, a screen or a term"
        maxLength={200}
        autoComplete="off"
        autoCapitalize="none"
        enterKeyHint="go"
        value={find}
        onChange={({ target }) => {
          setFind(target.value);
          setPosition(0);
          setEntered(false);
        }}
        onKeyDown={onKeyDown}
      />
      <div id={id} role="listbox" aria-label="Results" className={styles.results} hidden={all.length === 0}>
        {groups.map(([kind, found]) => (
          <div key={kind} role="group" aria-label={kind}>
            <div className={styles.kind} aria-hidden>
              {kind}
            </div>
            {found.map((each) => (
              <button
                key={each.href}
                ref={each === active ? reveal : undefined}
                id={idOf(each)}
                type="button"
                role="option"
                tabIndex={-1}
                aria-selected={each === active}
                onClick={() => open(each)}
              >
                <span>{each.title}</span> <small>{each.detail}</small>
              </button>
            ))}
          </div>
        ))}
      </div>
      <output className={styles.status}>
        {isWaiting ? "Searching…" : (failure ?? count + partial)}
        {all.length > 0 && <span className={styles.keys}> ↑ ↓ to choose, Enter to open.</span>}
      </output>
    </div>
  );
}
