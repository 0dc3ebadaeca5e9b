"use client";

import { useRouter } from "next/navigation";
import { Select } from "@/ui/inputs";
import { reviewPath, type TargetPlace } from "../shell/paths";

type SincePickerProps = { place: TargetPlace; number: number; since?: number; before: number[] };

export function SincePicker({ place, number, since, before }: SincePickerProps) {
  const router = useRouter();
  return (
    <Select
      aria-label="Compare with"
      value={since ?? "none"}
      onChange={({ target }) =>
        router.push(`${reviewPath(place, number)}?since=${target.value}`, { scroll: false })
      }
    >
      <option value="none">On its own</option>
      {before.map((earlier) => (
        <option key={earlier} value={earlier}>
          Against version {earlier}
        </option>
      ))}
    </Select>
  );
}
