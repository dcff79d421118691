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

const PURE_LIBRARIES = pkg(
  'zod',
  'jose',
  'date-fns',
  'stdnum',
  'validator',
  'libphonenumber-js',
  'fastest-levenshtein',
  'canonicalize',
  'diff',
  'csv-parse',
  'csv-stringify',
  '@medv/finder',
  'stemmer',
  'file-type',
  'image-dimensions',
  'postal-mime',
  '@kenjiuno/msgreader',
  'mammoth',
  '@exodus/bytes',
  '@xmldom/xmldom',
  'utif2',
  'fflate',
  'parse5',
  'html-encoding-sniffer',
  '@huggingface/tokenizers',
);

module.exports = {
  forbidden: [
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
      { path: '^extension/worker/', pathNot: '^extension/worker/(store|lockers/)', ...atRunTime },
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
      { pathNot: ['^backend/http/', '^backend/demo/portal-app', '^eval/bench/'] },
      { path: pkg('hono', '@hono') },
    ),
    forbid(
      'only-rules-writes-a-version',
      'The demo seeds its own rule.',
      { pathNot: ['^backend/rules/', '^backend/demo/seed'] },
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
