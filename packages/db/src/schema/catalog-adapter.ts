import {
  type ColumnType,
  ColumnTypeEnum,
  type SqlDriverAdapter,
  type SqlMigrationAwareDriverAdapterFactory,
} from "@prisma/driver-adapter-utils";
import type { Client } from "pg";

/** By Postgres's type id. Everything else in the catalog is read as text. */
const COLUMN_TYPES: Record<number, ColumnType> = {
  16: ColumnTypeEnum.Boolean,
  18: ColumnTypeEnum.Character,
  20: ColumnTypeEnum.Int64,
  21: ColumnTypeEnum.Int32,
  23: ColumnTypeEnum.Int32,
  26: ColumnTypeEnum.Int64,
  1009: ColumnTypeEnum.TextArray,
};

const refuse = () => Promise.reject(new Error("The schema engine may only read."));

/** Lets the schema engine read Postgres's catalog, whose type `"char"` Prisma's own adapter rejects. */
export function catalogAdapter(client: Client): SqlMigrationAwareDriverAdapterFactory {
  const identity = { provider: "postgres", adapterName: "catalog" } as const;
  const adapter: SqlDriverAdapter = {
    ...identity,
    async queryRaw({ sql, args }) {
      const { fields, rows } = await client.query<unknown[]>({ text: sql, values: args, rowMode: "array" });
      return {
        columnNames: fields.map(({ name }) => name),
        columnTypes: fields.map(({ dataTypeID }) => COLUMN_TYPES[dataTypeID] ?? ColumnTypeEnum.Text),
        rows,
      };
    },
    getConnectionInfo: () => ({ schemaName: "public", supportsRelationJoins: false }),
    executeRaw: refuse,
    executeScript: refuse,
    startTransaction: refuse,
    dispose: () => Promise.resolve(),
  };
  return { ...identity, connect: () => Promise.resolve(adapter), connectToShadowDb: refuse };
}
