"use client";

import { useRouter } from "next/navigation";
import { useOptimistic, useState, useTransition } from "react";
import { api } from "@/trpc/client";
import { problemsOf } from "@/trpc/problems";
import { FieldError } from "@/ui/field";
import type { TargetPlace } from "../shell/paths";
import styles from "./review.module.css";
import type { Review } from "./types";

type TickProps = { place: TargetPlace; number: number; item: Review["items"][number] };

export function Tick({ place, number, item: { key, hash, title, tickedByMe } }: TickProps) {
  const router = useRouter();
  const [shown, show] = useOptimistic(tickedByMe);
  const [failure, setFailure] = useState<string>();
  const [, startTransition] = useTransition();

  async function save(ticked: boolean) {
    show(ticked);
    try {
      await api.review.tick.mutate({ ...place, number, key, hash, ticked });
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
          aria-label={`Reviewed: ${title}`}
          checked={shown}
          onChange={({ target: { checked } }) => startTransition(() => save(checked))}
        />
        Reviewed
      </label>
    </>
  );
}
