import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file sits two folders below the package, in the source and in the bundle. */
const ROOT = new URL('../../', import.meta.url);

/** The path of something that ships with the package, such as `seeds/history.jsonl`. */
export const packaged = (path: string): string => fileURLToPath(new URL(path, ROOT));

export const VERSION: string = JSON.parse(readFileSync(packaged('package.json'), 'utf8')).version;

export const EXTENSION_FOLDER = packaged('.output/chrome-mv3');
