import { type AuditSearch, AuditTrail, cursorOf } from "@/features/audit/audit-trail";
import { AppBar } from "@/features/shell/app-bar";
import { orNotFound, serverCaller } from "@/server/pages";
import { Page, PageHeader } from "@/ui/layout";
import { Link } from "@/ui/link";

export const metadata = { title: "Audit trail of accounts" };

const pageAt = (before?: number) => `/admin/audit${before ? `?before=${before}` : ""}`;

export default async function AccountsAudit({ searchParams }: AuditSearch) {
  const cursor = cursorOf((await searchParams).before);
  const { admin } = serverCaller();
  const listing = await orNotFound(admin.audit({ cursor }));
  return (
    <>
      <AppBar />
      <Page>
        <PageHeader
          eyebrow={<Link href="/admin">Administration</Link>}
          title={metadata.title}
          description="Sign-ins, invitations and changes to accounts. Each project has a trail of its own."
        />
        <AuditTrail {...listing} verification={admin.verifyAudit()} cursor={cursor} pageAt={pageAt} />
      </Page>
    </>
  );
}
