import { BookOpenText, FileSpreadsheet, Table2 } from "lucide-react";
import { Link } from "@/ui/link";
import { type TargetPlace, targetPath } from "../shell/paths";
import styles from "./evidence.module.css";

const WAYS = [
  { page: "new", Icon: BookOpenText, label: "Published figures", about: "Type one study's summary figures." },
  {
    page: "new/file",
    Icon: FileSpreadsheet,
    label: "Participant file",
    about: "Upload one study's records, and harmonize them.",
  },
  {
    page: "new/table",
    Icon: Table2,
    label: "Table of studies",
    about: "Paste or upload many studies' summaries.",
  },
] as const;

export type Way = (typeof WAYS)[number]["page"];

export function WaysToAdd({ place, current }: { place: TargetPlace; current?: Way }) {
  return (
    <nav className={styles.ways} aria-label="Ways to add a source">
      {WAYS.map(({ page, Icon, label, about }) => (
        <Link
          key={page}
          href={targetPath(place, `evidence/${page}`)}
          aria-current={page === current ? "page" : undefined}
        >
          <Icon aria-hidden />
          <strong>{label}</strong> <span>{about}</span>
        </Link>
      ))}
    </nav>
  );
}
