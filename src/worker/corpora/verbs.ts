import type { D1Database } from "@cloudflare/workers-types";
import type { ReportVerb, RoleTable, VerbResult, VerbRoles } from "../../induction/index.ts";

/** A frequent verb's table is tens of kilobytes, and an answer is held three times over while it is read. */
const TABLES_A_QUERY = 100;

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

const texts = (db: D1Database, sql: string, ...values: unknown[]): Promise<[json: string][]> =>
  db
    .prepare(sql)
    .bind(...values)
    .raw<[string]>();

const column = async <T>(db: D1Database, sql: string, ...values: unknown[]): Promise<T[]> =>
  (await texts(db, sql, ...values)).map(([json]) => JSON.parse(json));

export async function* roleTables(db: D1Database, id: string, verbs: readonly string[]): AsyncGenerator<RoleTable> {
  const sql = "SELECT role_table FROM verbs WHERE corpus = ? AND verb IN (SELECT value FROM json_each(?))";
  for (let start = 0; start < verbs.length; start += TABLES_A_QUERY) {
    const wanted = JSON.stringify(verbs.slice(start, start + TABLES_A_QUERY));
    for (const [json] of await texts(db, sql, id, wanted)) yield JSON.parse(json);
  }
}

export const rolesOfVerb = (db: D1Database, id: string, verb: string): Promise<VerbRoles[]> =>
  column(db, "SELECT roles FROM verbs WHERE corpus = ? AND verb = ?", id, verb);

const BY_FREQUENCY = "FROM verbs WHERE corpus = ? ORDER BY frames DESC, verb LIMIT ? OFFSET ?";

export const rolesByFrequency = (db: D1Database, id: string, offset: number, limit: number): Promise<VerbRoles[]> =>
  column(db, `SELECT roles ${BY_FREQUENCY}`, id, limit, offset);

export const reportsByFrequency = (db: D1Database, id: string, offset: number, limit: number): Promise<ReportVerb[]> =>
  column(db, `SELECT report ${BY_FREQUENCY}`, id, limit, offset);
