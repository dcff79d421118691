import { sqliteLibrary } from '../../platform/database/sqlite-library';

/**
 * Takes a lock between processes and returns what releases it, or `null` while another holds it.
 * Node has no file locks; SQLite's are the operating system's own, so a crash never leaves one behind.
 */
export function tryLock(file: string): (() => void) | null {
  const { Database } = sqliteLibrary();
  const holder = new Database(file, { timeout: 0 });
  try {
    holder.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return () => holder.close();
  } catch (error) {
    holder.close();
    if (error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY') return null;
    throw error;
  }
}
