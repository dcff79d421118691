import type { Encoder } from '@shared/meaning/encoder';
import type { Meaning } from '@shared/meaning/meaning';

/** The encoder runs on the panel's own thread, which must keep answering between sentences. */
export async function yieldingEncoder(): Promise<Encoder> {
  const encoder = await (await import('../grounds/panel-encoder')).panelEncoder();
  return async (sentence) => {
    await new Promise((resolve) => setTimeout(resolve));
    return encoder(sentence);
  };
}

let known: Meaning | undefined;

/** What the encoder has read in this panel, for work that cannot wait for it. */
export const meaningSoFar = (): Meaning | undefined => known;

/** Encodes what that work asks about. Without an encoder nothing is learnt, and the critic doubts more. */
export async function learnMeaning(work: () => unknown): Promise<void> {
  const { withMeaning } = await import('@shared/meaning/with-meaning');
  const encoder: Encoder = async (sentence) => (await yieldingEncoder())(sentence);
  await withMeaning(encoder, (meaning) => {
    known = meaning;
    work();
  }).catch(() => {});
}
