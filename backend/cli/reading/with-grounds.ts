import type { Encoder } from '@shared/meaning/encoder';
import { type Example, withTaughtStatus } from '@shared/reading/examples';
import { needsEncoder } from '@shared/reading/grounds/open-wordings';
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

/** Reads by the desk's examples, and adds the grounds that the encoder suggests. That is loaded only when a claim needs it. */
export async function withGrounds(read: Reading, examples: Example[] = []): Promise<Reading> {
  const reading = { ...read, claims: read.claims.map((claim) => withTaughtStatus(claim, examples)) };
  if (!needsEncoder(reading, examples)) return reading;
  const { suggestGrounds } = await import('@shared/reading/grounds/suggest-grounds');
  return suggestGrounds(reading, await commandEncoder(), examples);
}
