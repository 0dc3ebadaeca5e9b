import { type Client, escapeIdentifier } from "pg";

/** Bits of `pg_trigger.tgtype`. */
const EVENT = { DELETE: 8, UPDATE: 16 };

/** Each table, and the events that a `refuse_change` trigger refuses on it. */
const TABLES = `
  SELECT c.oid::regclass::text AS name, coalesce(bit_or(t.tgtype::integer), 0) AS refused
  FROM pg_class c LEFT JOIN pg_trigger t ON t.tgrelid = c.oid AND t.tgfoid = 'refuse_change'::regproc
  WHERE c.relnamespace = 'public'::regnamespace AND c.relkind IN ('r', 'p') AND c.relname <> 'migrations'
  GROUP BY c.oid`;

/** Gives `role` what serving needs and takes back all else. The triggers say which tables it may change. */
export async function grantApplication(owner: Client, role: string): Promise<void> {
  const tables = await owner.query<{ name: string; refused: number }>(TABLES);
  const here = await owner.query<{ name: string }>("SELECT quote_ident(current_database()) AS name");
  const to = escapeIdentifier(role);
  const writes = tables.rows.map(({ name, refused }) => {
    const allowed = Object.entries(EVENT).flatMap(([event, bit]) => (refused & bit ? [] : [event]));
    return `GRANT ${["INSERT", ...allowed].join()} ON ${name} TO ${to};`;
  });
  // One query is one transaction, so a running server never sees the gap. A temporary table could stand in for one
  // that a trigger reads.
  await owner.query(`
    REVOKE TEMPORARY, CREATE ON DATABASE ${here.rows[0]?.name} FROM PUBLIC, ${to};
    REVOKE CREATE ON SCHEMA public, pgboss FROM PUBLIC, ${to};
    REVOKE ALL ON ALL TABLES IN SCHEMA public, pgboss FROM PUBLIC, ${to};
    GRANT USAGE ON SCHEMA public, pgboss TO ${to};
    GRANT SELECT ON ALL TABLES IN SCHEMA public, pgboss TO ${to};
    GRANT USAGE, SELECT ON ALL SEQUENCES IN SCHEMA public TO ${to};
    GRANT INSERT, UPDATE, DELETE ON pgboss.job TO ${to};
    ${writes.join("\n")}`);
}

/** By the roles that the connection's is, or can become. */
const POWERS = `
  SELECT CASE
    WHEN bool_or(rolsuper) THEN 'is a superuser'
    WHEN bool_or(r.oid IN (
      SELECT relowner FROM pg_class WHERE relnamespace = 'public'::regnamespace
      UNION SELECT proowner FROM pg_proc WHERE oid IN (SELECT tgfoid FROM pg_trigger)
      UNION SELECT nspowner FROM pg_namespace WHERE nspname = 'public'
      UNION SELECT datdba FROM pg_database WHERE datname = current_database()
    )) THEN 'owns the database or its tables'
    WHEN bool_or(rolcreaterole) THEN 'can manage roles'
    WHEN bool_or(rolname IN ('pg_execute_server_program', 'pg_write_server_files')) THEN 'can write the server''s files'
    WHEN bool_or(has_parameter_privilege(r.oid, 'session_replication_role', 'SET, ALTER SYSTEM'))
      THEN 'can switch triggers off'
  END AS power
  FROM pg_roles r WHERE pg_has_role(r.oid, 'MEMBER')`;

/** Why this connection could get past the triggers, as "is a superuser", or null if it could not. */
export async function powerOverRecords(client: Client): Promise<string | null> {
  const { rows } = await client.query<{ power: string | null }>(POWERS);
  return rows[0]?.power ?? null;
}

export async function roleOf(client: Client): Promise<string> {
  const { rows } = await client.query<{ role: string }>("SELECT current_user AS role");
  return rows[0]?.role ?? "";
}
