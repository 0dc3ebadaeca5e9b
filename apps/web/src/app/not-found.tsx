import { NotFound } from "@/features/shell/dead-ends";
import { TopBar } from "@/ui/top-bar";

export const metadata = { title: "Page not found" };

export default function NotFoundPage() {
  return (
    <>
      <TopBar />
      <NotFound />
    </>
  );
}
