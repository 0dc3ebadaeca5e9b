const JOB_MEMORY = "PRIORWORK_JOB_MEMORY  megabytes of heap that one job may use (default: 2048)";

export const SETTINGS_HELP = `
Environment:
  PORT                  port to listen on (default: 3000; 0 takes any free one)
  HOST                  address to listen on (default: 127.0.0.1, this machine only)
  PRIORWORK_URL         address that people open, if not http://HOST:PORT
  PRIORWORK_DATA        the embedded database's folder (default: .priorwork)
  DATABASE_URL          a Postgres server to use in place of the embedded database
  NEXTAUTH_SECRET       key for sign-in cookies (default: generated and kept)
  PRIORWORK_WORKER      off, if workers run apart from this server (default: on)
  ${JOB_MEMORY}`;

export const WORKER_HELP = `
Environment:
  DATABASE_URL          the Postgres server that the workspace uses (required)
  ${JOB_MEMORY}`;
