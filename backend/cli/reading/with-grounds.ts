import type { Encoder } from '@shared/meaning/encoder';
import { needsEncoder } from '@shared/reading/grounds/open-wordings';
import type { TaughtGround } from '@shared/reading/grounds/suggest-grounds';
import type { Reading } from '@shared/reading/reading';

let opening: Promise<Encoder | null> | undefined;

async function openOrSayWhyNot(): Promise<Encoder | null> {
  const { openEncoder } = await import('../../memory/encoder/open-encoder');
  return openEncoder().catch(({ message }) => {
    console.error(`No sentence encoder, so grounds are read by vocabulary alone. ${message}`);
    return null;
  });
}

export function commandEncoder(): Promise<Encoder | null> {
  opening ??= openOrSayWhyNot();
  return opening;
}

/** Adds the grounds that the encoder suggests. It is loaded at most once, and only when some claim needs it. */
export async function withGrounds(reading: Reading, taught: TaughtGround[] = []): Promise<Reading> {
  if (!needsEncoder(reading)) return reading;
  const encoder = await commandEncoder();
  if (!encoder) return reading;
  const { suggestGrounds } = await import('@shared/reading/grounds/suggest-grounds');
  return suggestGrounds(reading, encoder, taught);
}
