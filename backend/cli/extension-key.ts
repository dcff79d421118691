import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_KEY } from '../../shared/api/version';

/**
 * The key for a build that replaces whatever is in `folder`. A browser may have loaded an earlier build from there, and
 * keeps its unsent work under that build's id. So a folder whose build had no key, as 0.1.0's had not, never gets one.
 */
export function keyForBuildIn(folder: string): string | undefined {
  const manifest = join(folder, 'manifest.json');
  return existsSync(manifest) && !JSON.parse(readFileSync(manifest, 'utf8')).key ? undefined : EXTENSION_KEY;
}
