import { type AuditSearch, AuditTrail } from "@/features/audit/audit-trail";
import { RecordDownloads } from "@/features/audit/record-downloads";
import { AppBar } from "@/features/shell/app-bar";
import { Link } from "@/ui/link";

export const metadata = { title: "Audit trail of accounts" };

export default async function AccountsAudit({ searchParams }: AuditSearch) {
  return (
    <RecordDownloads>
      <AppBar />
      <AuditTrail
        search={await searchParams}
        eyebrow={<Link href="/admin">Administration</Link>}
        title={metadata.title}
        description="Sign-ins, invitations and changes to accounts. Each project has a trail of its own."
      />
    </RecordDownloads>
  );
}
