export const BACKUP_HELP = `
Give it the server's settings: PRIORWORK_DATA, or DATABASE_URL for a Postgres server.
The file holds sealed outcomes and password hashes, is not encrypted, and gets mode 0600.
It exits with 1 if no file was written, or if an audit trail in it is broken.`;

export const RESTORE_HELP = `
It goes where a server with the same settings would look: PRIORWORK_DATA, or DATABASE_URL (with
DATABASE_OWNER_URL, if another role owns the database). It never overwrites a workspace.`;
