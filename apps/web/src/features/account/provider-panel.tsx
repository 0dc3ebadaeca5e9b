"use client";

import { visitPath } from "@priorwork/domain/accounts";
import type { RouterOutputs } from "@/server/router";
import { api } from "@/trpc/client";
import { Button } from "@/ui/button";
import { ConfirmDialog } from "@/ui/confirm-dialog";
import { Muted, Row } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { formatDay } from "@/ui/time";
import { CredentialFields, credentialsIn } from "./credential-fields";

type ProviderPanelProps = RouterOutputs["account"]["credentials"] & { name: string };

export function ProviderPanel({ name, identity, hasPassword, codes }: ProviderPanelProps) {
  const fields = <CredentialFields withCode={codes !== null} />;
  return (
    <Panel
      title="Identity provider"
      description={
        hasPassword
          ? `A linked account can also sign in with ${name}, and then authenticates there for each signature.`
          : `You sign in with ${name}, and have no password here. Any second factor is set up there.`
      }
    >
      <Row style={{ justifyContent: "space-between" }}>
        <Row>
          {identity ? <Badge tone="success">Linked</Badge> : <Badge>Not linked</Badge>}
          {identity && (
            <Muted>
              To {identity.issuer}, on {formatDay(identity.createdAt)}
            </Muted>
          )}
        </Row>
        {!identity && (
          <ConfirmDialog
            trigger={<Button>Link to {name}</Button>}
            title={`Link to ${name}`}
            description="Confirm that it is you, then sign in there."
            confirm="Continue"
            submit={async (values) =>
              visitPath((await api.provider.beginLinking.mutate(credentialsIn(values))).visitId)
            }
          >
            {fields}
          </ConfirmDialog>
        )}
        {identity && hasPassword && (
          <ConfirmDialog
            trigger={<Button>Unlink</Button>}
            title={`Unlink from ${name}?`}
            description="Every session that began there ends, and you sign in with your password."
            confirm="Unlink account"
            danger
            submit={(values) => api.provider.unlink.mutate(credentialsIn(values))}
          >
            {fields}
          </ConfirmDialog>
        )}
      </Row>
    </Panel>
  );
}
