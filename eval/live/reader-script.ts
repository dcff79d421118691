import { build } from 'esbuild';
import { packaged } from '../../backend/platform/package-root';

/** The extension's reader, bundled from its source, so that a measurement never meets a stale build. */
export async function readerScript(): Promise<string> {
  const { outputFiles } = await build({
    stdin: {
      contents: "import reader from './extension/entrypoints/reader'; reader.main();",
      resolveDir: packaged('.'),
    },
    bundle: true,
    write: false,
  });
  return outputFiles.map(({ text }) => text).join('');
}
