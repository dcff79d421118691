import type { Encoder } from '@shared/meaning/encoder';
import type { Example } from '@shared/reading/examples';
import { suggestGrounds } from '@shared/reading/grounds/suggest-grounds';
import type { Reason } from '@shared/vocabulary/reasons';
import { denialFor, readWordings } from './score';

interface Line {
  id: string;
  reason: Reason;
  taught: string;
  paraphrase: string;
  unrelated: string;
  payer: string;
}

/** Odd wordings are each corrected once. A paraphrase should then be read rightly, and an unrelated wording as before. */
export async function scoreTaught(path: string | URL, encoder: Encoder) {
  const lines = readWordings<Line>(path);
  const scored: { id: string; wasRight: boolean; isRight: boolean; hasChanged: boolean }[] = [];
  for (const { id, payer, reason, paraphrase, unrelated } of lines) {
    // Every denial here is Star Health's, which stands for the line's payer.
    const examples = lines
      .filter((line) => line.payer === payer)
      .map(
        (line): Example => ({
          id: line.id,
          about: 'ground',
          payer: 'star_health',
          words: line.taught,
          means: [line.reason],
          by: '',
          on: '2026-12-01',
        }),
      );
    const read = async (text: string, known: Example[]) =>
      `${(await suggestGrounds(denialFor(text), encoder, known)).claims[0]?.claim.reasons}`;
    scored.push({
      id,
      wasRight: (await read(paraphrase, [])) === reason,
      isRight: (await read(paraphrase, examples)) === reason,
      hasChanged: (await read(unrelated, [])) !== (await read(unrelated, examples)),
    });
  }
  const idsWhere = (holds: (one: (typeof scored)[number]) => boolean) => scored.filter(holds).map(({ id }) => id);
  return {
    count: lines.length,
    rightUntaught: idsWhere(({ wasRight }) => wasRight).length,
    missed: idsWhere(({ isRight }) => !isRight),
    changed: idsWhere(({ hasChanged }) => hasChanged),
  };
}
