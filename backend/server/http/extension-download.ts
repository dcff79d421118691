import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { EXTENSION_KEY } from '@shared/api/version';
import { type AsyncZipOptions, type AsyncZippable, zip } from 'fflate';
import { Hono } from 'hono';
import { EXTENSION_FOLDER, VERSION } from '../../platform/package-root';
import { Refusal } from '../../platform/refusal';
import { DOWNLOADS, downloadPage } from './download-page';

async function zipExtension(keepsOldId: boolean): Promise<Uint8Array<ArrayBuffer>> {
  const files: AsyncZippable = {};
  for (const entry of await readdir(EXTENSION_FOLDER, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(EXTENSION_FOLDER, path).replaceAll(sep, '/')] = await readFile(path);
  }
  // With no key, the browser derives the id from the folder's path, as it did for 0.1.0, and so finds its storage.
  const manifest = { ...JSON.parse(String(files['manifest.json'])), key: keepsOldId ? undefined : EXTENSION_KEY };
  files['manifest.json'] = Buffer.from(JSON.stringify(manifest));
  // The quickest level, as the first person to ask waits for it.
  return promisify<AsyncZippable, AsyncZipOptions, Uint8Array<ArrayBuffer>>(zip)(files, { level: 1 });
}

/** The service's front page, and the extension that matches it. They hold nothing of the desk's. */
export const extensionDownload = new Hono().get('/', (exchange) => {
  exchange.header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'");
  return exchange.html(downloadPage(exchange.req.query('id')));
});

for (const { path, suffix, keepsOldId } of Object.values(DOWNLOADS)) {
  let zipped: ReturnType<typeof zipExtension> | undefined;
  extensionDownload.get(path, async (exchange) => {
    if (!existsSync(EXTENSION_FOLDER)) throw new Refusal(404, 'The extension is not built. Run npm run build.');
    zipped ??= zipExtension(keepsOldId).catch((error) => {
      zipped = undefined;
      throw error;
    });
    return exchange.body(await zipped, 200, {
      'content-type': 'application/zip',
      'content-disposition': `attachment; filename="claimshield-${VERSION}${suffix}.zip"`,
    });
  });
}
