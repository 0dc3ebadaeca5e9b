"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition } from "react";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { FieldError } from "@/ui/field";
import type { TargetPlace } from "../shell/paths";
import styles from "./review.module.css";
import type { Review } from "./types";

type Item = Review["items"][number];
type AtVersion = { place: TargetPlace; number: number };

export function Tick({ place, number, item: { key, hash, title, tickedByMe } }: AtVersion & { item: Item }) {
  return (
    <TickBox
      label="Reviewed"
      name={`Reviewed: ${title}`}
      isTicked={tickedByMe}
      send={(ticked) => api.review.tick.mutate({ ...place, number, key, hash, ticked })}
    />
  );
}

export function TickTogether({ place, number, items, label }: AtVersion & { items: Item[]; label: string }) {
  return (
    <TickBox
      label={label}
      isTicked={items.every(({ tickedByMe }) => tickedByMe)}
      send={(ticked) => api.review.tickTogether.mutate({ ...place, number, items, ticked })}
    />
  );
}

type TickBoxProps = {
  label: string;
  name?: string;
  isTicked: boolean;
  send: (ticked: boolean) => Promise<void>;
};

function TickBox({ label, name, isTicked, send }: TickBoxProps) {
  const router = useRouter();
  const [shown, show] = useOptimistic(isTicked);
  const [failure, setFailure] = useState<string>();
  const [, startTransition] = useTransition();

  async function save(ticked: boolean) {
    show(ticked);
    try {
      await send(ticked);
      startTransition(() => {
        setFailure(undefined);
        router.refresh();
      });
    } catch (error) {
      setFailure(problemsOf(error)[0]?.message);
    }
  }

  return (
    <>
      <div role="alert">
        <FieldError error={failure} />
      </div>
      <label className={styles.tick}>
        <input
          type="checkbox"
          aria-label={name}
          checked={shown}
          onChange={({ target: { checked } }) => startTransition(() => save(checked))}
        />
        {label}
      </label>
    </>
  );
}
