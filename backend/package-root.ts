import { fileURLToPath } from 'node:url';

/** This file sits one folder below the package in the source, and two below it in the bundle. */
const ROOT = new URL(import.meta.url.endsWith('.ts') ? '../' : '../../', import.meta.url);

/** The path of something that ships with the package, such as `seeds/history.jsonl`. */
export const packaged = (path: string): string => fileURLToPath(new URL(path, ROOT));
