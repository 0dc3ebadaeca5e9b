import { Eye, EyeOff } from "lucide-react";
import { Badge } from "@/ui/status";

export function BlindingBadge({ unblinded }: { unblinded: boolean }) {
  return (
    <Badge tone={unblinded ? "warning" : "neutral"}>
      {unblinded ? <Eye aria-hidden /> : <EyeOff aria-hidden />}
      {unblinded ? "Unblinded" : "Blind"}
    </Badge>
  );
}
