import type { Options } from '../options';

export async function replay(_file: string, _options: Options): Promise<void> {
  throw new Error('Not built yet.');
}
