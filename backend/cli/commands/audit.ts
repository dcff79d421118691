import type { Options } from '../options';

export async function audit(_action: string, _options: Options): Promise<void> {
  throw new Error('Not built yet.');
}
