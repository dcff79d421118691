import { dot, type Encoder } from '../../meaning/encoder';
import { likeliestGround } from '../../meaning/weigh-grounds';
import { likenessTo, stemsOf } from '../../text/likeness';
import { sentencesOf } from '../../text/sentences';
import { findReasons } from '../../vocabulary/find-reasons';
import { type ExampleOf, wordingKey } from '../examples';

type Taught = ExampleOf<'ground'>;

/** Encoding takes time, so only the examples that share most words with a wording are weighed. */
const MAX_WEIGHED = 12;
/** In a longer wording, a sentence that is this surely courtesy or narrative is left out. */
const MIN_CHANCE_OF_NO_GROUND = 0.6;
const MIN_LIKENESS = 0.55;
const MIN_LIKENESS_TO_OVERRULE = 0.7;

/** Without the sentences that a payer writes whatever the ground, which would make any two of its letters alike. */
async function tellingPart(wording: string, standard: Set<string>, encode: Encoder): Promise<string> {
  const sentences = sentencesOf(wording).filter((sentence) => !standard.has(wordingKey(sentence)));
  if (sentences.length <= 1) return sentences.join();
  const telling = [];
  for (const sentence of sentences) {
    const { reason, chance } = likeliestGround(sentence, await encode(sentence));
    if (reason !== 'other' || chance < MIN_CHANCE_OF_NO_GROUND) telling.push(sentence);
  }
  return (telling.length > 0 ? telling : sentences).join(' ');
}

/** The sentences that are on record under more than one ground. */
function standardSentences(taught: Taught[]): Set<string> {
  const [meaning, standard] = [new Map<string, string>(), new Set<string>()];
  for (const { words, means } of taught)
    for (const key of sentencesOf(words).map(wordingKey)) {
      if ((meaning.get(key) ?? `${means}`) !== `${means}`) standard.add(key);
      meaning.set(key, `${means}`);
    }
  return standard;
}

/** The payer's example that says what this wording says. Without an encoder, only the very same words are known. */
export async function taughtGround(wording: string, taught: Taught[], encode: Encoder | null): Promise<Taught | null> {
  const same = taught.find(({ words }) => wordingKey(words) === wordingKey(wording));
  if (same || !encode || taught.length === 0) return same ?? null;
  const standard = standardSentences(taught);
  const asked = await tellingPart(wording, standard, encode);
  if (!asked) return null;
  const shared = likenessTo(
    stemsOf(asked),
    taught.map(({ words }) => stemsOf(words)),
  );
  const nearest = taught
    .map((example, at) => ({ example, shared: shared[at] ?? 0 }))
    .sort((one, other) => other.shared - one.shared)
    .slice(0, MAX_WEIGHED);
  const read = `${findReasons(asked)}`;
  let best: { example: Taught; margin: number } | undefined;
  for (const { example } of nearest) {
    const told = await tellingPart(example.words, standard, encode);
    const needed = !read || read === `${findReasons(told)}` ? MIN_LIKENESS : MIN_LIKENESS_TO_OVERRULE;
    const margin = told ? dot(await encode(asked), await encode(told)) - needed : -1;
    if (margin >= (best?.margin ?? 0)) best = { example, margin };
  }
  return best?.example ?? null;
}
