import { readdirSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

const inProject = (path: string) => fileURLToPath(new URL(path, import.meta.url));

// The polyfill refuses to load outside an extension.
const resolve = {
  alias: { '@shared': inProject('shared'), 'webextension-polyfill': inProject('extension/native-browser.ts') },
};

const testsIn = (folder: string) =>
  readdirSync(inProject(folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.test\.tsx?$/.test(name) && !name.includes('node_modules'))
    .map((name) => `${folder}/${name.replaceAll('\\', '/')}`);

/** Left out: `ledger.test.ts`, which tries both databases in every run, and `memory.test.ts`, which tests Hindsight. */
const usesLedger = (file: string) =>
  /^(?:backend\/(?!cli|memory\/(?:encoder|server|memory\.)|platform\/(?:spreadsheets|database\/ledger\.))|eval\/crashes\/kill)/.test(
    file,
  );

/** It replaces a module, the clock or a global. */
const changesItsProcess = (file: string) =>
  /\bvi\.(?:mock|resetModules|useFakeTimers|stubGlobal)|fake-indexeddb|@vitest-environment/.test(
    readFileSync(inProject(file), 'utf8'),
  );

const project = (name: string, include: string[], isolate: boolean) => ({
  resolve,
  test: { name, include, isolate, setupFiles: ['backend/testing/around-each-file.ts'], testTimeout: 60_000 },
});

/** Vitest starts the largest files first. The labelled sets' are small and slow, and would run alone at the end. */
class SetsFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const isSet = ({ moduleId }: TestSpecification) => Number(moduleId.includes('/eval/'));
    const byProject = (one: TestSpecification, other: TestSpecification) =>
      one.project.name.localeCompare(other.project.name);
    return (await super.sort(files)).sort((one, other) => byProject(one, other) || isSet(other) - isSet(one));
  }
}

export default defineConfig(({ mode }) => {
  const all = ['shared', 'backend', 'extension', 'eval', 'seeds'].flatMap(testsIn);
  const isPostgres = mode === 'postgresql';
  const files = isPostgres ? all.filter(usesLedger) : all;
  const alone = files.filter(changesItsProcess);
  const together = files.filter((file) => !alone.includes(file));
  return {
    resolve,
    test: {
      globalSetup: [
        'backend/testing/hindsight-set-up.ts',
        ...(isPostgres ? ['backend/testing/postgres-set-up.ts'] : []),
      ],
      // Many tests wait on a server or a browser, so two cores have room for two files.
      maxWorkers: Math.max(2, availableParallelism() - 1),
      sequence: { sequencer: SetsFirst },
      // Loading the service takes seconds, so the files that can share a process do.
      projects: [project('together', together, false), project('alone', alone, true)],
    },
  };
});
