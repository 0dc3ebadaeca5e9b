import { type Permission, whoMay } from "@priorwork/domain/access";
import type { ReactNode } from "react";
import { ButtonLink } from "@/ui/button";
import { Page, PageHeader, Row } from "@/ui/layout";

export function DeadEnd({
  title,
  action,
  children,
}: {
  title: string;
  action: ReactNode;
  children: ReactNode;
}) {
  return (
    <Page width="narrow">
      <div style={{ height: "12vh" }} />
      <PageHeader title={title} description={children} />
      <Row>{action}</Row>
    </Page>
  );
}

export function NotFound() {
  return (
    <DeadEnd title="Page not found" action={<ButtonLink href="/">Go to your projects</ButtonLink>}>
      There is nothing at this address, or it belongs to a project that you are not a member of. If someone
      sent you the link, ask the project's lead to invite you.
    </DeadEnd>
  );
}

export function NotAllowed({ permission, back }: { permission: Permission; back: string }) {
  return (
    <DeadEnd title="Not open to your role" action={<ButtonLink href={back}>Go back</ButtonLink>}>
      {whoMay(permission)}
    </DeadEnd>
  );
}
