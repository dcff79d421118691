import type { Options } from '../options';

export async function replayDenials(_file: string | undefined, _options: Options): Promise<void> {
  throw new Error('Not built yet.');
}
