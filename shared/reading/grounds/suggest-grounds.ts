import type { Encoder } from '../../meaning/encoder';
import { vectorOf } from '../../meaning/vectors';
import { type Likelihood, likeliestGround } from '../../meaning/weigh-grounds';
import { unexplainedSentences } from '../../vocabulary/find-reasons';
import type { Reason } from '../../vocabulary/reasons';
import { type Example, type ExampleOf, examplesOf } from '../examples';
import type { ReadClaim, Reading } from '../reading';
import { isRefused, openItems, openLine, openWording } from './open-wordings';
import { taughtGround } from './taught-ground';

/** Under this chance, no ground is suggested. */
const MIN_CHANCE = 0.18;
/** A line of a bill is a few words, which say less than a letter's sentence. */
const MIN_CHANCE_FOR_LINE = 0.35;
/** What it takes to displace a ground that the vocabulary found by a weak word. */
const MIN_CHANCE_TO_DISAGREE = 0.45;
/** A numbered point may only bear out the one before it, so it takes more to count as a ground of its own. */
const MIN_CHANCE_FOR_ITEM = 0.6;
/** A sentence that is this surely courtesy or narrative is left out of the wording. */
const MIN_CHANCE_OF_NO_GROUND = 0.5;

async function fittedGround(wording: string, encode: Encoder): Promise<Likelihood | null> {
  const likeliest = async (text: string) => likeliestGround(text, await encode(text));
  const telling: (Likelihood & { sentence: string })[] = [];
  for (const sentence of wording.split('\n').flatMap(unexplainedSentences)) {
    const found = await likeliest(sentence);
    if (found.reason !== 'other' || found.chance < MIN_CHANCE_OF_NO_GROUND) telling.push({ ...found, sentence });
  }
  // Most refusals of cashless end by offering reimbursement. That is the ground only where no other is given.
  const grounded = telling.filter(({ reason }) => reason !== 'cashless_declined');
  const hasGround = grounded.some(({ reason, chance }) => reason !== 'other' && chance >= MIN_CHANCE_TO_DISAGREE);
  const kept = hasGround ? grounded : telling;
  return kept.length > 0 ? likeliest(kept.map(({ sentence }) => sentence).join(' ')) : null;
}

type Teach = (wording: string) => Promise<ExampleOf<'ground'> | null>;
type Suggest = (wording: string, minChance: number) => Promise<Reason | null>;

async function withSuggestions(read: ReadClaim, taught: Teach, fitted: Suggest): Promise<ReadClaim> {
  const { claim, sources } = read;
  if (!isRefused(claim)) return read;
  const known: Reason[] = claim.reasons.filter((reason) => reason !== 'other');

  const wording = openWording(claim);
  if (wording) {
    const reason = await fitted(wording, known.length > 0 ? MIN_CHANCE_TO_DISAGREE : MIN_CHANCE);
    if (!reason || known.includes(reason)) return read;
    return {
      ...read,
      claim: { ...claim, reasons: [reason] },
      sources: { ...sources, reasons: { quote: wording, sure: false } },
    };
  }

  const suggest: Suggest = async (words, minChance) => {
    const [reason] = (await taught(words))?.means ?? [await fitted(words, minChance)];
    return reason && reason !== 'other' ? reason : null;
  };
  const deductions = [];
  const suggested = new Map<string, Reason>();
  for (const line of claim.deductions) {
    const words = openLine(line);
    const reason = words && (await suggest(words, MIN_CHANCE_FOR_LINE));
    if (reason) suggested.set(words, reason);
    deductions.push(reason ? { ...line, reason } : line);
  }
  for (const item of openItems(claim)) {
    const reason = await suggest(item, MIN_CHANCE_FOR_ITEM);
    if (reason && reason !== 'cashless_declined') suggested.set(item, reason);
  }
  if (suggested.size === 0) return read;
  const reasons = [...new Set([...known, ...suggested.values()])];
  const unsure = { quote: [...suggested.keys()].join('\n'), sure: false };
  return {
    ...read,
    claim: { ...claim, reasons, deductions },
    sources: {
      ...sources,
      ...(deductions.some((line, at) => line !== claim.deductions[at]) && { deductions: unsure }),
      ...(reasons.length > known.length && { reasons: unsure }),
    },
  };
}

async function withTaughtGround(read: ReadClaim, taught: Teach): Promise<ReadClaim | null> {
  const { claim, sources } = read;
  // A bill's cuts each have a ground of their own.
  const wording = isRefused(claim) && !claim.deductions.some((line) => line.wording) && claim.denialText;
  const example = wording && (await taught(wording));
  if (!example) return null;
  if (`${example.means}` === `${claim.reasons}`) return read;
  const source = { quote: wording, sure: false, taughtBy: example.by };
  return { ...read, claim: { ...claim, reasons: example.means }, sources: { ...sources, reasons: source } };
}

/**
 * Gives a ground, marked unsure, to each refusal that is worded like one of its payer's examples, and then to each
 * refusal and cut whose wording the vocabulary does not know.
 */
export async function suggestGrounds(
  reading: Reading,
  encoder: Encoder | null,
  examples: Example[] = [],
): Promise<Reading> {
  const encode: Encoder | null = encoder && ((sentence) => vectorOf(sentence, encoder));
  const fitted: Suggest = async (wording, minChance) => {
    const found = encode && (await fittedGround(wording, encode));
    return found && found.reason !== 'other' && found.chance >= minChance ? found.reason : null;
  };
  const claims = [];
  for (const read of reading.claims) {
    const taught: Teach = (wording) => taughtGround(wording, examplesOf(examples, 'ground', read.claim.payer), encode);
    claims.push((await withTaughtGround(read, taught)) ?? (await withSuggestions(read, taught, fitted)));
  }
  return { ...reading, claims };
}
