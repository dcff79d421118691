const { readdirSync } = require('node:fs');
const { basename, dirname } = require('node:path/posix');
const LAYERS = require('./.dependency-cruiser.layers.cjs');

const TESTS = '(\\.test\\.tsx?$|^extension/e2e/|^backend/testing/)';
const pkg = (...names) => `(^|/)node_modules/(${names.join('|')})/`;
const forbid = (name, comment, from, to) => ({
  name,
  comment,
  severity: 'error',
  from: { ...from, pathNot: [TESTS, ...[from.pathNot ?? []].flat()] },
  to,
});
const atRunTime = { dependencyTypesNot: ['type-only'] };

const MAX_FILES = 20;

const sources = ['shared', 'extension', 'backend']
  .flatMap((top) => readdirSync(top, { recursive: true }).map((file) => `${top}/${file.replaceAll('\\', '/')}`))
  .filter((file) => /\.(tsx?|mjs)$/.test(file) && !new RegExp(TESTS).test(file));

for (const folder of new Set(sources.map(dirname))) {
  const count = sources.filter((file) => dirname(file) === folder).length;
  if (count > MAX_FILES && !/\/(migrations|api)$/.test(folder))
    throw new Error(`${folder} holds ${count} source files.`);
  if (folder.includes('/') && !LAYERS[dirname(folder)]?.split(' ').includes(basename(folder))) {
    throw new Error(`${folder} has no place in .dependency-cruiser.layers.cjs.`);
  }
}

const layerRules = Object.entries(LAYERS).flatMap(([parent, listed]) => {
  const paths = listed.split(' ').map((name) => (name === '.' ? `^${parent}/[^/]+$` : `^${parent}/${name}/`));
  const comment = `In ${parent}/ the order is: ${listed}.`;
  return paths.slice(0, -1).map((path, at) => forbid('layers', comment, { path }, { path: paths.slice(at + 1) }));
});

const PURE_LIBRARIES = pkg(
  'zod',
  'jose',
  'stdnum',
  'fastest-levenshtein',
  'canonicalize',
  'stemmer',
  'p-limit',
  'quick-lru',
  'file-type',
  'image-dimensions',
  'postal-mime',
  '@kenjiuno/msgreader',
  'mammoth',
  '@exodus/bytes',
  '@xmldom/xmldom',
  'utif2',
  '@cantoo/pdf-lib',
  'fflate',
  'parse5',
  'html-encoding-sniffer',
  '@huggingface/tokenizers',
);

module.exports = {
  forbidden: [
    ...layerRules,
    forbid(
      'shared-is-pure',
      'shared/ imports only itself and pure libraries.',
      { path: '^shared/' },
      { pathNot: ['^shared/', PURE_LIBRARIES], ...atRunTime },
    ),
    forbid(
      'shared-stands-alone',
      'Not even types flow into shared/.',
      { path: '^shared/' },
      { path: '^(backend|extension|eval)/' },
    ),
    forbid('extension-not-backend', 'They meet only in shared/api.', { path: '^extension/' }, { path: '^backend/' }),
    forbid('backend-not-extension', 'They meet only in shared/api.', { path: '^backend/' }, { path: '^extension/' }),
    forbid(
      'page-scripts-stay-light',
      "portal/ and guard/ run in someone else's page: no React, Dexie, network or tokens.",
      { path: '^extension/(portal|guard)/' },
      { path: ['^extension/(worker|panel)/', pkg('react', 'react-dom', 'dexie', 'zod')], ...atRunTime },
    ),
    forbid(
      'only-the-worker-calls-the-service',
      'The panel asks the worker.',
      { path: '^extension/', pathNot: ['^extension/worker/', '^extension/entrypoints/background'] },
      { path: '^extension/worker/', pathNot: '^extension/worker/store/', ...atRunTime },
    ),
    forbid(
      'only-memory-knows-hindsight',
      '',
      { path: '^(backend|extension|shared)/', pathNot: '^backend/memory/' },
      { path: pkg('@vectorize-io') },
    ),
    forbid(
      'only-the-app-knows-hono',
      '',
      { pathNot: ['^backend/server/http/', '^backend/cli/demo/portal-app', '^eval/bench/'] },
      { path: pkg('hono', '@hono') },
    ),
    forbid(
      'only-rules-writes-a-version',
      'The demo seeds its own rule.',
      { pathNot: ['^backend/rules/', '^backend/cli/demo/seed'] },
      { path: '^backend/rules/write-version' },
    ),
    forbid('entry-points-are-not-imported', '', {}, { path: ['^extension/entrypoints/', '^backend/cli/claimshield'] }),
    forbid('eval-is-not-imported', '', { pathNot: '^eval/' }, { path: '^eval/' }),
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true, viaOnly: atRunTime } },
    { name: 'everything-resolves', severity: 'error', from: {}, to: { couldNotResolve: true, pathNot: '\\?url$' } },
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^eval/cases/' },
    tsConfig: { fileName: 'tsconfig.json' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
