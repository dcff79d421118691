import { MINI_LM } from '@shared/meaning/encoder-files';
import type { Bank } from './bank';
import { MemoryUnavailable } from './status';

/** Holds one sentence, and no desk's words. */
export const YARDSTICK_BANK = 'claimshield-yardstick';

const YARDSTICK = {
  id: 'yardstick',
  text: 'The illness existed before the policy began.',
  tags: ['yardstick'],
  on: '2026-01-01',
};
/** MiniLM's cosines between the yardstick and a like sentence, and an unlike one. */
const COSINES = [
  { query: 'pre-existing disease', cosine: 0.561 },
  { query: 'the room rent is above the limit', cosine: 0.066 },
];
/** Wide enough for the same weights at a lower precision. */
const TOLERANCE = 0.04;

/**
 * Hindsight does not say which model it embeds with, and every threshold here is set for MiniLM's cosines. Its own
 * health check also passes with a wrong key or a broken embedder, which a recall does not.
 */
export async function checkServer(yardstick: Bank): Promise<void> {
  const cosineOf = async (query: string) => (await yardstick.search({ query, tags: YARDSTICK.tags }))[0]?.score;
  await yardstick.create();
  for (const { query, cosine } of COSINES) {
    const found = (await cosineOf(query)) ?? (await yardstick.retain([YARDSTICK]).then(() => cosineOf(query)));
    if (found === undefined) throw new MemoryUnavailable('Hindsight does not recall what it was given.');
    if (Math.abs(found - cosine) <= TOLERANCE) continue;
    // It is laid afresh next time, perhaps by the right model.
    await yardstick.forget([YARDSTICK.id]);
    throw new MemoryUnavailable(
      `That Hindsight embeds with another model than ${MINI_LM.name}, so its scores would mislead.`,
      "Set the server's embedding model to that one and run `claimshield reindex`, or unset HINDSIGHT_URL.",
    );
  }
}
