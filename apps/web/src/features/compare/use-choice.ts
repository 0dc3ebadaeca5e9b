import { useRouter } from "next/navigation";
import { useOptimistic, useTransition } from "react";
import type { TargetPlace } from "../shell/paths";
import { type Choice, comparePath } from "./address";

/** Changes the page's address. Its controls follow at once, and its figures when the server has answered. */
export function useChoice(place: TargetPlace, shown: Choice) {
  const router = useRouter();
  const [choice, setChoice] = useOptimistic(shown);
  const [pending, startTransition] = useTransition();
  const choose = (changes: Choice) =>
    startTransition(() => {
      setChoice({ ...choice, ...changes });
      router.push(comparePath(place, { ...choice, ...changes }), { scroll: false });
    });
  return { choice, choose, pending };
}
