const OF_OWNER = "DATABASE_OWNER_URL    the same database with the role that owns it, to migrate with";

const OF_WORKER = `${OF_OWNER}
  PRIORWORK_LOG         debug, info, warn or error (default: warn at a terminal, else info)
  PRIORWORK_JOB_MEMORY  megabytes of heap that one job may use (default: 2048)
  SMTP_URL              mail server for notifications, as smtp://user:password@host:587
  SMTP_FROM             the sender's address (required with SMTP_URL)`;

export const SETTINGS_HELP = `
Environment:
  PORT                  port to listen on (default: 3000; 0 takes any free one)
  HOST                  address to listen on (default: 127.0.0.1, this machine only)
  PRIORWORK_URL         address that people open, if not http://HOST:PORT
  PRIORWORK_DATA        folder for the embedded database and the audit key (default: .priorwork)
  DATABASE_URL          a Postgres server to use in place of the embedded database
  NEXTAUTH_SECRET       key for sign-in cookies (default: derived from the audit key)
  PRIORWORK_AUDIT_KEY   secret for signing audit checkpoints (default: a file in the data folder)
  PRIORWORK_FORMER_KEYS fingerprints of earlier audit keys that are still trusted
  PRIORWORK_WORKER      off, if workers run apart from this server (default: on)
  ${OF_WORKER}

Accounts:
  PRIORWORK_OIDC_ISSUER         an OpenID Connect provider to sign in at
  PRIORWORK_OIDC_CLIENT_ID      this server's client at that provider
  PRIORWORK_OIDC_CLIENT_SECRET  that client's secret
  PRIORWORK_OIDC_NAME           what to call the provider (default: single sign-on)
  PRIORWORK_IDLE_MINUTES        idle time that ends a session (default: 30)
  PRIORWORK_RATE_LIMIT          requests a minute for an account or address (default: 3000)
  PRIORWORK_QUEUE_LIMIT         unfinished jobs for an account (default: 100)`;

export const WORKER_HELP = `
Environment:
  DATABASE_URL          the Postgres server that the workspace uses (required)
  PRIORWORK_URL         address that links in e-mails lead to (required with SMTP_URL)
  PRIORWORK_HEALTH_PORT port on HOST that answers /api/health (default: none)
  ${OF_WORKER}`;

export const MIGRATE_HELP = `
Environment:
  DATABASE_URL          the Postgres server, with the role that servers and workers use (required)
  ${OF_OWNER}`;
