// Tables come from Postgres's own catalogue, so a new one is backed up without being named here.
import { type Client, escapeIdentifier } from "pg";
import { MIGRATIONS_TABLE } from "../migrate";

export type Column = { name: string; type: string; isKey: boolean; sequence: string | null };
export type Table = { name: string; columns: Column[]; isNeverUpdated: boolean };

const ON_UPDATE = 16;

const TABLES = `
  SELECT c.relname AS name,
    EXISTS (
      SELECT FROM pg_trigger t JOIN pg_proc f ON f.oid = t.tgfoid
      WHERE t.tgrelid = c.oid AND f.proname = 'refuse_change' AND t.tgtype & ${ON_UPDATE} > 0
    ) AS "isNeverUpdated",
    json_agg(json_build_object(
      'name', a.attname,
      'type', format_type(a.atttypid, a.atttypmod),
      'isKey', EXISTS (SELECT FROM pg_constraint WHERE conrelid = c.oid AND contype = 'p' AND a.attnum = ANY (conkey)),
      'sequence', pg_get_serial_sequence(c.oid::regclass::text, a.attname)
    ) ORDER BY a.attnum) AS columns
  FROM pg_class c JOIN pg_attribute a ON a.attrelid = c.oid
  WHERE c.relnamespace = 'public'::regnamespace AND c.relkind IN ('r', 'p') AND NOT c.relispartition
    AND c.relname <> $1 AND a.attnum > 0 AND NOT a.attisdropped AND a.attgenerated = ''
  GROUP BY c.oid ORDER BY c.relname`;

export const readTables = async (client: Client): Promise<Table[]> =>
  (await client.query<Table>(TABLES, [MIGRATIONS_TABLE])).rows;

export const quoted = ({ name }: { name: string }) => escapeIdentifier(name);

/** For one transaction: values print alike on any server, and no time limit of the role's applies. */
export const PLAIN_SETTINGS = [
  "timezone = 'UTC'",
  "datestyle = 'ISO, YMD'",
  "intervalstyle = postgres",
  "extra_float_digits = 3",
  "bytea_output = hex",
  "statement_timeout = 0",
  "idle_in_transaction_session_timeout = 0",
]
  .map((setting) => `SET LOCAL ${setting};`)
  .join(" ");
