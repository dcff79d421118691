import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { basename, extname, join, resolve } from 'node:path';
import { build } from 'esbuild';
import { packaged } from '../../backend/platform/package-root';

const CACHE = packaged('.cache/live');
const ASSETS = ['.woff', '.woff2', '.ttf', '.eot', '.svg', '.png', '.gif'];
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.mjs': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** Some libraries' style sheets ask for fonts from their makers' servers. A measurement never leaves this machine. */
const LOCAL_ONLY = "default-src 127.0.0.1:* localhost:* data: blob: 'unsafe-inline' 'unsafe-eval'";

const digest = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);

/** The folder whose node_modules holds a set's libraries. Those that `libraries.json` pins are installed once. */
function installLibraries(set: string): string {
  const list = join(set, 'libraries.json');
  if (existsSync(join(set, 'node_modules')) || !existsSync(list)) return set;
  const manifest = JSON.stringify({ private: true, dependencies: JSON.parse(readFileSync(list, 'utf8')) });
  const folder = join(CACHE, `libraries-${digest(manifest)}`);
  // npm writes this file last, so an install that was cut short is made again.
  if (existsSync(join(folder, 'node_modules/.package-lock.json'))) return folder;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), manifest);
  execFileSync(
    'npm',
    ['install', '--ignore-scripts', '--legacy-peer-deps', '--no-audit', '--no-fund', '--loglevel=error'],
    {
      cwd: folder,
      shell: process.platform === 'win32',
    },
  );
  return folder;
}

async function bundlePages(pages: string, files: string[], libraries: string, outdir: string): Promise<void> {
  const sources = readdirSync(pages).filter(
    (name) => name.endsWith('.jsx') && files.includes(name.replace(/jsx$/, 'html')),
  );
  await build({
    entryPoints: sources.map((name) => join(pages, name)),
    outdir,
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
    loader: Object.fromEntries(ASSETS.map((ending) => [ending, 'file' as const])),
    plugins: [
      {
        // A set inside the project would otherwise find the project's own React before the one that it pins.
        name: 'pinned-libraries',
        setup: (bundler) =>
          bundler.onResolve({ filter: /^[\w@]/ }, ({ path, kind, resolveDir }) =>
            resolveDir === pages ? bundler.resolve(path, { kind, resolveDir: libraries }) : undefined,
          ),
      },
    ],
  });
}

/** Bundles these pages of a set, and serves them on this machine. `otherwise` answers what names no file. */
export async function drawSet(
  folder: string,
  files: string[],
  otherwise?: RequestListener,
  libraries = installLibraries(resolve(folder)),
): Promise<Server> {
  const set = resolve(folder);
  const [pages, built] = [join(set, 'pages'), join(CACHE, `${basename(set)}-${digest(set)}`)];
  await bundlePages(pages, files, libraries, built);
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url ?? '', 'http://localhost');
    const file = [pages, built, libraries]
      .map((root) => join(root, pathname))
      .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
    if (!file) return otherwise ? otherwise(request, response) : void response.writeHead(404).end();
    response.writeHead(200, {
      'content-type': TYPES[extname(file)] ?? 'application/octet-stream',
      'content-security-policy': LOCAL_ONLY,
      // A script that the browser keeps is not compiled again at each visit.
      ...(extname(file) !== '.html' && { 'cache-control': 'max-age=3600' }),
    });
    response.end(readFileSync(file));
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  return server;
}
