import { ImportBundle } from "@/features/bundles/import-bundle";
import { AppBar } from "@/features/shell/app-bar";
import { requireActor } from "@/server/pages";
import { Muted, Page, PageHeader, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";

export const metadata = { title: "Import a bundle" };

export default async function NewImport() {
  await requireActor();
  return (
    <>
      <AppBar />
      <Page width="narrow">
        <PageHeader
          title={metadata.title}
          description="It is verified first, and becomes a read-only record that only you and those whom you add can see."
        />
        <Panel>
          <Stack>
            <ImportBundle />
            <Muted>
              A bundle of an unblinded project shows you its outcomes. While you are among its readers, you
              cannot sign as blind in a project here that has the same registry number.
            </Muted>
          </Stack>
        </Panel>
      </Page>
    </>
  );
}
