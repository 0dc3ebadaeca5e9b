import { redirect } from "next/navigation";
import type { InTarget } from "@/features/shell/load";
import { targetPath } from "@/features/shell/paths";

export default async function Target({ params }: InTarget) {
  redirect(targetPath(await params, "evidence"));
}
