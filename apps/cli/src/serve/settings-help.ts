export const SETTINGS_HELP = `
Environment:
  PORT             port to listen on (default: 3000; 0 takes any free one)
  HOST             address to listen on (default: 127.0.0.1, this machine only)
  PRIORWORK_URL    address that people open, if not http://HOST:PORT
  PRIORWORK_DATA   the embedded database's folder (default: .priorwork)
  DATABASE_URL     a Postgres server to use in place of the embedded database
  NEXTAUTH_SECRET  key for sign-in cookies (default: generated and kept)`;
