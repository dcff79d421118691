import type { Options } from '../options';

export async function resetPassword(_username: string, _options: Options): Promise<void> {
  throw new Error('Not built yet.');
}
