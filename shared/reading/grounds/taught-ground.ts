import { dot, type Encoder } from '../../meaning/encoder';
import { leadOf, likeliestGround, sharedJargon } from '../../meaning/weigh-grounds';
import { sentencesOf } from '../../text/sentences';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import { codesIn, type ExampleOf, wordingKey } from '../examples';
import { mayCorrect } from './open-wordings';

type Taught = ExampleOf<'ground'>;

/** Encoding takes time, so only the examples that share most words with a wording are weighed. */
const MAX_WEIGHED = 12;
/** In a longer wording, a sentence that is this surely courtesy or narrative is left out. */
const MIN_CHANCE_OF_NO_GROUND = 0.6;
/** Likeness is mostly of meaning and jargon. It also counts what the general examples make of the wording. */
const WEIGHTS = { meaning: 0.5, jargon: 0.5, lead: 0.3, noGround: -2 };
const USUAL_CHANCE_OF_NO_GROUND = 0.23;
const MIN_LIKENESS = 0.47;

/** Two refusals of one illness, or of like sums, need not share a ground. */
const withoutParticulars = (wording: string): string =>
  wording
    .split(/\s+/)
    .filter((word) => !/\d|^(?:rs|inr|₹)\W*$/i.test(word) && (findDiagnosisGroup(word) ?? 'other') === 'other')
    .join(' ');

async function likenessOf(asked: string, told: string, { means }: Taught, encode: Encoder): Promise<number> {
  const [one, other] = [withoutParticulars(asked), withoutParticulars(told)];
  if (!one || !other) return 0;
  const { lead, none } = leadOf(means, asked, await encode(asked));
  return (
    WEIGHTS.meaning * dot(await encode(one), await encode(other)) +
    WEIGHTS.jargon * sharedJargon(one, other) +
    WEIGHTS.lead * lead +
    WEIGHTS.noGround * Math.max(0, none - USUAL_CHANCE_OF_NO_GROUND)
  );
}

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
  const cited = codesIn(wording);
  const candidates = mayCorrect(wording, taught).filter(({ words }) => !cited || ['', cited].includes(codesIn(words)));
  if (same || !encode || candidates.length === 0) return same ?? null;
  const standard = standardSentences(taught);
  const asked = await tellingPart(wording, standard, encode);
  const nearest = candidates
    .map((example) => ({ example, shared: sharedJargon(asked, example.words) }))
    .sort((one, other) => other.shared - one.shared)
    .slice(0, MAX_WEIGHED);
  let best: { example: Taught; likeness: number } | undefined;
  for (const { example } of nearest) {
    const likeness = await likenessOf(asked, await tellingPart(example.words, standard, encode), example, encode);
    if (likeness >= (best?.likeness ?? MIN_LIKENESS)) best = { example, likeness };
  }
  return best?.example ?? null;
}
