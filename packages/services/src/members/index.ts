export { changeRole } from "./change-role";
export { listMembers } from "./list-members";
export { leaveProject, removeMember } from "./remove-member";
