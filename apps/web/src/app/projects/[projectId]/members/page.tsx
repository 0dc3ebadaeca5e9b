import { ROLE_LABELS, ROLES, whoMay } from "@priorwork/domain/access";
import { OpenInvitations } from "@/features/invitations/open-invitations";
import { ChangeRole, InviteMember, LeaveProject, RemoveMember } from "@/features/members/member-actions";
import { PolicyPanel } from "@/features/review/policy-panel";
import { type InProject, loadProject } from "@/features/shell/load";
import { orNotFound, serverCaller } from "@/server/pages";
import { Facts, Page, PageHeader, Row, Split } from "@/ui/layout";
import { Panel } from "@/ui/panel";
import { Badge } from "@/ui/status";
import { ListTable } from "@/ui/table";
import { formatDay } from "@/ui/time";

export const metadata = { title: "Members" };

export default async function Members({ params }: InProject) {
  const { projectId } = await params;
  const { permissions, unblinding } = await loadProject(projectId);
  const { manageMembers, manageProject } = permissions;
  const { members, invitations } = await orNotFound(serverCaller().members.list({ projectId }));
  const policy = await orNotFound(serverCaller().review.policy({ projectId }));
  const lacksCustodian =
    !unblinding && ![...members, ...invitations].some(({ role }) => role === "custodian");
  const advice = lacksCustodian ? "Invite a custodian to hold its outcomes while the team is blind." : "";
  const roles = (
    <Panel title="The roles">
      <Facts rows={ROLES.map((role) => [ROLE_LABELS[role].label, ROLE_LABELS[role].description])} />
    </Panel>
  );
  return (
    <Page>
      <PageHeader
        title="Members"
        description={`Only members can see this project. ${manageMembers ? advice : whoMay("manageMembers")}`}
        actions={manageMembers && <InviteMember projectId={projectId} />}
      />
      <Split aside={roles}>
        <Panel flush>
          <ListTable label="Members" columns={["Name", "Role", "Joined"]} actions>
            {members.map((member) => (
              <tr key={member.userId}>
                <th scope="row">
                  {member.name} {member.isMe && <Badge>You</Badge>}
                  {member.deactivatedAt && <Badge tone="warning">Deactivated</Badge>}
                  <small>{member.email}</small>
                </th>
                <td>{ROLE_LABELS[member.role].label}</td>
                <td data-fit>{formatDay(member.joinedAt)}</td>
                <td data-fit>
                  <Row>
                    {manageMembers && <ChangeRole projectId={projectId} member={member} />}
                    {member.isMe ? (
                      <LeaveProject projectId={projectId} />
                    ) : (
                      manageMembers && <RemoveMember projectId={projectId} member={member} />
                    )}
                  </Row>
                </td>
              </tr>
            ))}
          </ListTable>
        </Panel>
        <OpenInvitations invitations={invitations} projectId={projectId} />
        <PolicyPanel projectId={projectId} policy={policy} mayChange={manageProject} />
      </Split>
    </Page>
  );
}
