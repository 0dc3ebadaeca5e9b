import { AppBar } from "@/features/shell/app-bar";
import { QuickStartForm } from "@/features/start/quick-start-form";
import { Page, PageHeader } from "@/ui/layout";

export const metadata = { title: "Quick start" };

export default function QuickStart() {
  return (
    <>
      <AppBar />
      <Page width="narrow">
        <PageHeader
          title="Quick start"
          description="One page from your own figures to an analysis. It makes an ordinary project, in which you can add detail later."
        />
        <QuickStartForm />
      </Page>
    </>
  );
}
