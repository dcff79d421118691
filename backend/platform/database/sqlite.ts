import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from 'kysely';
import pLimit from 'p-limit';
import QuickLRU from 'quick-lru';
import { sqliteLibrary } from './sqlite-library';

const { Database } = sqliteLibrary();

const WAIT_FOR_OTHER_WRITER_MS = 60_000;
const TRY_AGAIN_MS = 10;
/** SQLite never yields by itself, so a long run of queries stops this often to let other requests be answered. */
const BREATHE_EVERY_MS = 15;
const MAX_STATEMENTS_KEPT = 100;

/** SQLite's own wait for a lock would stop the whole process, so it is off, and the waiting is done here. */
async function whenFree<Value>(work: () => Value): Promise<Value> {
  for (const started = performance.now(); ; await sleep(TRY_AGAIN_MS)) {
    try {
      return work();
    } catch (error) {
      const isBusy = error instanceof Database.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!isBusy || performance.now() - started > WAIT_FOR_OTHER_WRITER_MS) throw error;
    }
  }
}

/** One of SQLite's own connections to the file. */
class Handle {
  /** An import would prepare the same statement hundreds of times, in memory that the garbage collector does not see. */
  private readonly statements = new QuickLRU<string, Sqlite.Statement>({ maxSize: MAX_STATEMENTS_KEPT });
  private breathedAt = performance.now();

  private constructor(readonly database: Sqlite.Database) {}

  static async open(path: string): Promise<Handle> {
    const database = new Database(path, { timeout: 0 });
    // An acknowledged write must survive a power cut, and erased text must not linger in free pages.
    const settings = ['journal_mode = WAL', 'synchronous = FULL', 'secure_delete = ON', 'foreign_keys = ON'];
    try {
      for (const setting of settings) await whenFree(() => database.pragma(setting));
    } catch (error) {
      database.close();
      throw error;
    }
    return new Handle(database);
  }

  async run<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (performance.now() - this.breathedAt > BREATHE_EVERY_MS) {
      await breathe();
      this.breathedAt = performance.now();
    }
    return whenFree(() => this.runNow(query));
  }

  /** A pragma may take effect as it is prepared, and belongs to the writer. */
  async onlyReads({ sql }: CompiledQuery): Promise<boolean> {
    if (sql.startsWith('pragma')) return false;
    const { readonly, reader } = await whenFree(() => this.prepared(sql));
    return readonly && reader;
  }

  private prepared(sql: string): Sqlite.Statement {
    const statement = this.statements.get(sql) ?? this.database.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }

  private runNow<Row>({ sql, parameters }: CompiledQuery): QueryResult<Row> {
    const statement = this.prepared(sql);
    if (statement.reader) return { rows: statement.all(parameters) as Row[] };
    return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
  }
}

/** Writers take turns at one handle. Reads have another, so that they never wait for a write, however long. */
class SqliteDriver implements Driver {
  private readonly inTurn = pLimit(1);
  /** How each connection that is in a transaction ends its turn. */
  private readonly turns = new Map<DatabaseConnection, () => void>();

  constructor(
    private readonly writer: Handle,
    private readonly reader: Handle,
  ) {}

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: async <Row>(query: CompiledQuery) => {
        if (this.turns.has(connection)) return this.writer.run<Row>(query);
        if (await this.reader.onlyReads(query)) return this.reader.run<Row>(query);
        return this.inTurn(() => this.writer.run<Row>(query));
      },
      streamQuery() {
        throw new Error('The ledger is read in batches, and not as a stream.');
      },
    };
    return connection;
  }

  async beginTransaction(connection: DatabaseConnection, { accessMode }: TransactionSettings): Promise<void> {
    const endTurn = await new Promise<() => void>((start) => this.inTurn(() => new Promise<void>((end) => start(end))));
    this.turns.set(connection, endTurn);
    await this.writer.run(CompiledQuery.raw(accessMode === 'read only' ? 'begin' : 'begin immediate'));
  }

  async commitTransaction(): Promise<void> {
    await this.writer.run(CompiledQuery.raw('commit'));
  }

  async rollbackTransaction(): Promise<void> {
    // On a full disk SQLite rolls back by itself, and the error of a second rollback would hide the cause.
    if (this.writer.database.inTransaction) await this.writer.run(CompiledQuery.raw('rollback'));
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    this.turns.get(connection)?.();
    this.turns.delete(connection);
  }

  async destroy(): Promise<void> {
    for (const { database } of [this.reader, this.writer]) database.close();
  }
}

export async function sqlite(path: string): Promise<Dialect> {
  const writer = await Handle.open(path);
  const reader = path === ':memory:' ? writer : await Handle.open(path);
  return {
    createDriver: () => new SqliteDriver(writer, reader),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
