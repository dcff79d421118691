import QuickLRU from 'quick-lru';
import { hasWon, type Outcome } from '../../claims/outcome';
import { splitSentences } from '../../documents/facts/plain-sentences';
import { sharedCount } from '../../text/likeness';
import { tellingWordsOf } from '../arguing/telling-words';
import { groundOf } from '../grounds/grounds';
import type { Assertions } from './assertions';
import { findPoints, mainArguments } from './reading/arguments-made';
import type { Brief } from './review';

/** Hindsight's cosine at which two appeals make one argument, whatever their words. See eval/review/calibrate.ts. */
const SAME_MEANING = 0.7;
/** The cosine that settles it when the catalogue of arguments has no view. */
const CLOSE_MEANING = 0.6;
/** Without Hindsight: the share of the shorter text's telling words that the other must have, and the least count. */
const SAME_WORDS = 0.5;
const CLOSE_WORDS = 0.3;
const MIN_SHARED_WORDS = 3;
/** Reading a win's argument is the critic's main cost, and more would change no verdict. Proof counts are not limited. */
const MAX_CITED_WINS = 20;
const MAX_REMEMBERED_WINS = 2000;

interface Gist {
  /** The names of its main arguments. */
  claims: Set<string>;
  stems: Set<string>;
}

/** The same wins come back on every keystroke. */
const gists = new QuickLRU<string, Gist>({ maxSize: MAX_REMEMBERED_WINS });

function gistOf({ reason, argument }: Outcome): Gist {
  const key = `${reason} ${argument}`;
  let gist = gists.get(key);
  if (!gist) {
    const sentences = splitSentences(argument ?? '');
    gist = { claims: mainArguments(findPoints(sentences, reason)), stems: tellingWordsOf(sentences) };
    gists.set(key, gist);
  }
  return gist;
}

function makesArgumentOf(win: Outcome, draft: Gist, meaning: number, { diagnosisGroup, reason }: Brief): boolean {
  const won = gistOf(win);
  const sharedClaims = sharedCount(draft.claims, won.claims);
  // The need to admit is argued from the illness, so one sign in common with another illness is not its argument.
  const isOtherIllness = groundOf(reason).isTiedToIllness && win.diagnosisGroup !== diagnosisGroup;
  if (sharedClaims > 0 && (!isOtherIllness || sharedClaims * 2 > Math.min(won.claims.size, draft.claims.size)))
    return true;

  const sharedWords = sharedCount(draft.stems, won.stems);
  const words = sharedWords < MIN_SHARED_WORDS ? 0 : sharedWords / Math.min(draft.stems.size, won.stems.size);
  const areKnownToDiffer = draft.claims.size > 0 && won.claims.size > 0;
  return areKnownToDiffer
    ? words >= SAME_WORDS || meaning >= SAME_MEANING
    : words >= CLOSE_WORDS || meaning >= CLOSE_MEANING;
}

/** This payer's wins, for this reason, whose argument the draft makes. */
export function matchingWins({ points, ownCase }: Assertions, brief: Brief): Outcome[] {
  const draft = { claims: mainArguments(points), stems: tellingWordsOf(ownCase) };
  const wins = brief.precedents
    .filter(({ payer, reason }) => payer === brief.payer && reason === brief.reason)
    .flatMap(({ outcomes }) => outcomes)
    .filter((outcome) => hasWon(outcome) && !outcome.isRetired && outcome.decidedOn <= brief.on);
  const matching: Outcome[] = [];
  for (const win of wins)
    if (matching.length < MAX_CITED_WINS && makesArgumentOf(win, draft, brief.likeness?.[win.claimNumber] ?? 0, brief))
      matching.push(win);
  if (matching.length > 0 || brief.likeness || !brief.meaning) return matching;
  // While Hindsight is away, the local encoder stands in for it.
  const body = ownCase
    .map(({ source }) => source)
    .filter((source) => source.endsWith('.'))
    .join(' ');
  const likenessOf = ({ argument }: Outcome) => (argument ? (brief.meaning?.likeness(body, argument) ?? 0) : 0);
  return wins.slice(0, MAX_CITED_WINS).filter((win) => makesArgumentOf(win, draft, likenessOf(win), brief));
}
