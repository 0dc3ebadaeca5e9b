const OF_WORKER = `PRIORWORK_JOB_MEMORY  megabytes of heap that one job may use (default: 2048)
  SMTP_URL              mail server for notifications, as smtp://user:password@host:587
  SMTP_FROM             the sender's address (required with SMTP_URL)`;

export const SETTINGS_HELP = `
Environment:
  PORT                  port to listen on (default: 3000; 0 takes any free one)
  HOST                  address to listen on (default: 127.0.0.1, this machine only)
  PRIORWORK_URL         address that people open, if not http://HOST:PORT
  PRIORWORK_DATA        folder for the embedded database and the audit key (default: .priorwork)
  DATABASE_URL          a Postgres server to use in place of the embedded database
  NEXTAUTH_SECRET       key for sign-in cookies (default: generated and kept)
  PRIORWORK_AUDIT_KEY   secret for signing audit checkpoints (default: a file in the data folder)
  PRIORWORK_WORKER      off, if workers run apart from this server (default: on)
  ${OF_WORKER}`;

export const WORKER_HELP = `
Environment:
  DATABASE_URL          the Postgres server that the workspace uses (required)
  PRIORWORK_URL         address that links in e-mails lead to (required with SMTP_URL)
  ${OF_WORKER}`;
