import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import type BetterSqlite from 'better-sqlite3';
import { StorageFault } from './storage-fault';

/**
 * better-sqlite3 13 comes ready-built, so it works where npm blocks install scripts. But it crashes before Node-API 10
 * (Node 22.14) and does not load on glibc below 2.34. There 12 serves, which its install script fetches or compiles.
 * Both are optional packages, so that an install does not fail over the one that this computer has no use for.
 */
const RELEASES = [...(Number(process.versions.napi) >= 10 ? ['better-sqlite3-13'] : []), 'better-sqlite3'];
const UNBUILT = 'its install script was blocked, or failed';
const TOOLS = 'Python, make and a C++ compiler';

interface Library {
  Database: typeof BetterSqlite;
  /** For a thread or a process that must load it too. */
  path: string;
}

export function findSqlite(require: NodeJS.Require): Library {
  let cure = `Install ${TOOLS}, and then ClaimShield again`;
  let cause = UNBUILT;
  for (const release of RELEASES) {
    try {
      const folder = dirname(require.resolve(`${release}/package.json`));
      // Unlike `npm rebuild`, this runs in any project, and whatever scripts npm was told to allow.
      if (release === 'better-sqlite3') cure = `Run \`npm run install --prefix "${folder}"\`, which may need ${TOOLS}`;
      const Database: typeof BetterSqlite = require(release);
      new Database(':memory:').close();
      return { Database, path: require.resolve(release) };
    } catch (error) {
      const [said = ''] = String(error).split('\n');
      cause = /bindings file|Cannot find module/.test(said) ? UNBUILT : said;
    }
  }
  throw new StorageFault(`SQLite does not load on Node ${process.versions.node} here: ${cause}.`, `${cure}.`);
}

let found: Library | undefined;

export function sqliteLibrary(): Library {
  found ??= findSqlite(createRequire(import.meta.url));
  return found;
}
