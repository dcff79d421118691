import { cpSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../testing/test-service';
import { findSqlite, sqliteLibrary } from './sqlite-library';

test('names the command that builds SQLite where its install script did not run', () => {
  const project = scratchFolder();
  const unbuilt = join(project, 'node_modules', 'better-sqlite3');
  const installed = join(sqliteLibrary().path, '..', '..');
  for (const part of ['package.json', 'lib']) cpSync(join(installed, part), join(unbuilt, part), { recursive: true });
  expect(() => findSqlite(createRequire(join(project, 'main.js')))).toThrow(`npm run install --prefix "${unbuilt}"`);
});

test('names the tools where npm left SQLite out because it did not compile', () => {
  expect(() => findSqlite(createRequire(join(scratchFolder(), 'main.js')))).toThrow('Install Python, make and');
});
