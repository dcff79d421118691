import type { Encoder } from '@shared/meaning/encoder';
import { hasEncoder } from './encoder-folder';

let opening: Promise<Encoder> | undefined;

/** The encoder, if its files are already on this computer. It is opened for its first sentence, and fetches nothing. */
export function keptEncoder(): Encoder | null {
  if (!hasEncoder(process.env)) return null;
  return async (sentence) => {
    opening ??= import('./open-encoder').then(({ openEncoder }) => openEncoder());
    return (await opening)(sentence);
  };
}
