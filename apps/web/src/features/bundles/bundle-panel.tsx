import { Muted, Row, Stack } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { ExportBundle } from "./export-bundle";

export function BundlePanel({ projectId }: { projectId: string }) {
  return (
    <Panel title="Bundle">
      <Stack gap={3}>
        <Muted>
          The whole record in one signed file, for a regulator, an archive or another Priorwork server.
        </Muted>
        <Row>
          <ExportBundle projectId={projectId} />
        </Row>
      </Stack>
    </Panel>
  );
}
