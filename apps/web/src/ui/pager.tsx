import type { Paging } from "@priorwork/domain/records";
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-react";
import { Button, ButtonLink } from "./button";
import styles from "./pager.module.css";

type PagerProps = Paging & {
  /** What is listed, in the plural. */
  of: string;
} & ({ hrefOf: (page: number) => string } | { onPage: (page: number) => void });

const count = (number: number) => number.toLocaleString("en");

/** The foot of a list that is longer than one page. */
export function Pager({ page, size, total, of, ...way }: PagerProps) {
  const last = Math.ceil(total / size);
  if (last <= 1) return null;
  const steps = [
    ["First page", ChevronFirst, 1],
    ["Previous page", ChevronLeft, Math.max(page - 1, 1)],
    ["Next page", ChevronRight, Math.min(page + 1, last)],
    ["Last page", ChevronLast, last],
  ] as const;
  return (
    <nav aria-label={`Pages of ${of}`} className={styles.pager}>
      <output>
        {count((page - 1) * size + 1)}–{count(Math.min(page * size, total))} of {count(total)} {of}
      </output>
      {steps.map(([name, Icon, to]) => {
        // At an end it stays in place, and so keeps the focus.
        const look = {
          variant: "ghost",
          size: "sm",
          title: name,
          "aria-label": name,
          "aria-disabled": to === page,
          children: <Icon aria-hidden />,
        } as const;
        return "hrefOf" in way ? (
          <ButtonLink key={name} {...look} href={way.hrefOf(to)} scroll={false} />
        ) : (
          <Button key={name} {...look} onClick={() => way.onPage(to)} />
        );
      })}
    </nav>
  );
}
