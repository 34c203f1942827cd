import type { D1Database } from "@cloudflare/workers-types";
import type { ReportVerb, RoleTable, VerbResult, VerbRoles } from "../../induction/index.ts";

const TABLES_A_QUERY = 500;

/** One statement whatever the number of verbs, since D1 binds at most 100 parameters. */
export async function saveVerbs(db: D1Database, id: string, rows: readonly string[]): Promise<void> {
  await db
    .prepare(
      `INSERT OR IGNORE INTO verbs (corpus, verb, frames, role_table, roles, report)
       SELECT ?1, value ->> 0, value ->> 1, value -> 2, value -> 3, value -> 4 FROM json_each(?2)
       WHERE EXISTS (SELECT 1 FROM corpora WHERE id = ?1 AND status = 'running')`,
    )
    .bind(id, `[${rows.join(",")}]`)
    .run();
}

/** A verb's result as `saveVerbs` takes it. */
export const verbRow = ({ roles, table, report }: VerbResult): string =>
  JSON.stringify([roles.verb, roles.frames, table, roles, report]);

async function column<T>(db: D1Database, sql: string, ...values: unknown[]): Promise<T[]> {
  const rows = await db
    .prepare(sql)
    .bind(...values)
    .raw<[string]>();
  return rows.map(([json]) => JSON.parse(json));
}

export async function* roleTables(db: D1Database, id: string, verbs: readonly string[]): AsyncGenerator<RoleTable> {
  const sql = "SELECT role_table FROM verbs WHERE corpus = ? AND verb IN (SELECT value FROM json_each(?))";
  for (let start = 0; start < verbs.length; start += TABLES_A_QUERY) {
    yield* await column<RoleTable>(db, sql, id, JSON.stringify(verbs.slice(start, start + TABLES_A_QUERY)));
  }
}

export const rolesOfVerb = (db: D1Database, id: string, verb: string): Promise<VerbRoles[]> =>
  column(db, "SELECT roles FROM verbs WHERE corpus = ? AND verb = ?", id, verb);

const BY_FREQUENCY = "FROM verbs WHERE corpus = ? ORDER BY frames DESC, verb LIMIT ? OFFSET ?";

export const rolesByFrequency = (db: D1Database, id: string, offset: number, limit: number): Promise<VerbRoles[]> =>
  column(db, `SELECT roles ${BY_FREQUENCY}`, id, limit, offset);

export const reportsByFrequency = (db: D1Database, id: string, offset: number, limit: number): Promise<ReportVerb[]> =>
  column(db, `SELECT report ${BY_FREQUENCY}`, id, limit, offset);
