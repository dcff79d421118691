import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { defineConfig } from 'wxt';
import { keyForBuildIn } from './backend/cli/extension-key';
import { extensionNotices, noteBundled } from './backend/cli/notices';

const fromPackage = createRequire(import.meta.url).resolve;

/** OCR runs offline, so its engine and its English model ship inside the extension. */
const OCR_FILES = {
  'ocr/worker.min.js': 'tesseract.js/dist/worker.min.js',
  'ocr/tesseract-core-simd-lstm.wasm.js': 'tesseract.js-core/tesseract-core-simd-lstm.wasm.js',
  'ocr/eng.traineddata.gz': '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz',
};

/** A PDF may name one of these tables in place of saying which letter each of its codes is. */
const CMAPS = join(dirname(fromPackage('pdfjs-dist/package.json')), 'cmaps');

const OLDEST = { chrome: 120, firefox: 140 };

/** Vite writes U+FFFF (Dexie has one) as a raw character, and Chromium then refuses the extension as "not UTF-8". */
const escapeNoncharacters: Plugin = {
  name: 'escape-noncharacters',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle)) {
      if (file.type === 'chunk') {
        file.code = file.code.replace(/[\uFFFE\uFFFF]/g, (found) => `\\u${found.charCodeAt(0).toString(16)}`);
      }
    }
  },
};

// The browser keeps a PC's work under the extension's id, so neither this key nor Firefox's id may ever change.
const FOR_CHROMIUM = {
  key: keyForBuildIn('.output/chrome-mv3'),
  minimum_chrome_version: `${OLDEST.chrome}`,
  storage: { managed_schema: 'managed-schema.json' },
};

const FOR_FIREFOX = {
  browser_specific_settings: {
    gecko: {
      id: 'claimshield@claimshield.invalid',
      strict_min_version: `${OLDEST.firefox}.0`,
      // All of it goes to the hospital's own service, and nowhere else.
      data_collection_permissions: {
        required: ['authenticationInfo', 'healthInfo', 'personallyIdentifyingInfo', 'websiteContent'],
      },
    },
  },
};

export default defineConfig({
  srcDir: 'extension',
  publicDir: 'extension/public',
  alias: { '@shared': 'shared' },
  imports: false,
  manifestVersion: 3,
  zip: { excludeSources: ['eval/**', 'docs/**'] },
  modules: ['@wxt-dev/module-react'],
  vite: () => ({
    plugins: [escapeNoncharacters, noteBundled],
    build: {
      target: Object.entries(OLDEST).map(([browser, version]) => browser + version),
      chunkSizeWarningLimit: 1500,
    },
  }),
  manifest: ({ browser }) => ({
    name: 'ClaimShield',
    description: 'Reads denials on insurer portals, recalls the appeals that won, and stops incomplete packets.',
    permissions: [
      'activeTab',
      'alarms',
      'scripting',
      'storage',
      'unlimitedStorage',
      ...(browser === 'firefox' ? [] : ['offscreen']),
    ],
    optional_host_permissions: ['http://*/*', 'https://*/*'],
    // The guard's second half, which it imports with no worker once it has found a form.
    web_accessible_resources: [
      { resources: ['scrubber.js'], matches: ['http://*/*', 'https://*/*'], use_dynamic_url: true },
    ],
    action: { default_title: 'Open ClaimShield' },
    content_security_policy: { extension_pages: "script-src 'self' 'wasm-unsafe-eval'; object-src 'self'" },
    ...(browser === 'firefox' ? FOR_FIREFOX : FOR_CHROMIUM),
  }),
  hooks: {
    'vite:build:extendConfig': (entrypoints, config) => {
      if (!entrypoints.every(({ type }) => type === 'unlisted-script')) return;
      const alias = { ...config.resolve?.alias, 'webextension-polyfill': resolve('extension/native-browser.ts') };
      config.resolve = { ...config.resolve, alias };
    },
    'build:publicAssets': (_wxt, assets) => {
      for (const [relativeDest, source] of Object.entries(OCR_FILES)) {
        assets.push({ relativeDest, absoluteSrc: fromPackage(source) });
      }
      for (const name of readdirSync(CMAPS))
        assets.push({ relativeDest: `cmaps/${name}`, absoluteSrc: join(CMAPS, name) });
      assets.push(extensionNotices(assets));
    },
  },
});
