import { toRbest } from "@priorwork/stats/rbest";
import type { ProperSpec } from "@priorwork/stats/schema";
import { DownloadMenu } from "@/ui/charts/download-menu";

type RbestDownloadProps = { title: string; label: string; prior: ProperSpec; referenceSd?: number };

export function RbestDownload({ title, label, prior, referenceSd }: RbestDownloadProps) {
  const content = () =>
    new Blob([`${JSON.stringify(toRbest(prior, referenceSd))}\n`], { type: "application/json" });
  return (
    <DownloadMenu
      title={title}
      label={label}
      formats={[{ extension: "json", label: "JSON for RBesT's read_mix_json", content }]}
    />
  );
}
