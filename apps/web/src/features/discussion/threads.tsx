"use client";

import { MessageSquare, MessageSquareCheck, MessageSquarePlus } from "lucide-react";
import { createContext, memo, use } from "react";
import type { RouterOutputs } from "@/server/router";
import styles from "./marker.module.css";
import type { About } from "./types";

type Markers = {
  counts: RouterOutputs["threads"]["counts"];
  mayComment: boolean;
  open: (about: About, marker: HTMLElement) => void;
};

export const MarkersContext = createContext<Markers | undefined>(undefined);

/** `labelled` writes out “Discuss”, or the words that it gives. */
type ThreadsProps = About & { labelled?: boolean | string };

const Marker = memo(function Marker({ labelled, ...about }: ThreadsProps) {
  const markers = use(MarkersContext);
  if (!markers) return null;
  const { open = 0, resolved = 0 } =
    markers.counts.find(
      ({ subject, subjectKey }) => subject === about.subject && subjectKey === about.subjectKey,
    ) ?? {};
  if (!markers.mayComment && open + resolved === 0) return null;
  const Icon = open > 0 ? MessageSquare : resolved > 0 ? MessageSquareCheck : MessageSquarePlus;
  return (
    <button
      type="button"
      className={styles.marker}
      data-labelled={Boolean(labelled)}
      data-open={open > 0}
      aria-haspopup="dialog"
      title={`Threads on “${about.name}”`}
      onClick={({ currentTarget }) => markers.open(about, currentTarget)}
    >
      <Icon aria-hidden />
      <span className={labelled ? undefined : "visually-hidden"}>
        {typeof labelled === "string" ? labelled : "Discuss"}
      </span>
      {open > 0 && <span className={styles.count}> {open}</span>}
      {open + resolved > 0 && <span className="visually-hidden">{open > 0 ? " open" : " (resolved)"}</span>}
    </button>
  );
});

/**
 * Counts a subject's threads, and opens them beside the page. Outside a target, as in the calculator, it is nothing.
 * Like `Help`, it wraps its `memo` so as to keep the focus through a refresh.
 */
export const Threads = (props: ThreadsProps) => <Marker {...props} />;

/** A marker for each subject that has open threads, among those whose `names` are given by key. */
export function OpenMarkers({ names, version }: { names: Record<string, string>; version: number }) {
  return (
    <div className={styles.listed}>
      {use(MarkersContext)?.counts.map(({ subject, subjectKey, open }) => {
        const name = names[subjectKey];
        if (open === 0 || !name) return null;
        return (
          <Threads
            key={`${subject}/${subjectKey}`}
            {...{ subject, subjectKey, name, version }}
            labelled={name}
          />
        );
      })}
    </div>
  );
}
