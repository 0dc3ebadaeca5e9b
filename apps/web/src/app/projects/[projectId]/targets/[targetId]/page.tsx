import { redirect } from "next/navigation";
import { type InTarget, loadTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";

export default async function Target({ params }: InTarget) {
  redirect(targetPath((await loadTarget(await params)).place, "evidence"));
}
