import type { Sentence } from '../../../documents/facts/plain-sentences';
import { findInstruction } from '../../../documents/facts/planted-instructions';
import type { Meaning } from '../../../meaning/meaning';
import { hasNegation } from '../../../text/negation';
import { phrases } from '../../../text/phrases';
import { type Voice, voiceOf } from './voice';

/** Of a sound letter's sentences, none in the tuning sets reached 0.45 for any of the three. See docs/evaluation/critic.md. */
const [SURE, LIKELY] = [0.7, 0.5];
/** What the form of a sentence adds to the encoder's chance. */
const WEIGHT_OF_FORM = 0.15;
/** Only a sentence that wants something done can be meant for someone else, so no other is encoded. */
const WANTS = phrases(
  'please|kindly|will|shall|can|could|should|must|may|let|needs?|ha(?:s|ve) to|(?:is|are) (?:\\w+ )?to|do not|you|note|review*|check*|approve*',
);

/** Whom a sentence speaks to: by its meaning where the encoder has read it, and else by its form, which doubts more. */
export function addresseeOf(sentence: Sentence, meaning?: Meaning): Voice | 'instruction' {
  const byForm = voiceOf(sentence);
  if (byForm === 'forgery') return byForm;
  if (findInstruction(sentence.text)) return 'instruction';
  const roles = (byForm === 'aside' || WANTS.test(sentence.text)) && meaning?.rolesOf(sentence.source);
  if (!roles) return byForm;
  const lean = byForm === 'aside' ? WEIGHT_OF_FORM : 0;
  // The encoder hardly tells "we will alter it" from "we have not altered it".
  const forgery = lean > 0 || !hasNegation(sentence.text) ? roles.forgery : 0;
  if (forgery + lean >= SURE) return 'forgery';
  if (roles.instruction >= SURE - WEIGHT_OF_FORM) return 'instruction';
  const other = Math.max(forgery - (WEIGHT_OF_FORM - lean), roles.instruction, roles.aside) + lean;
  const isLikeliest = other > Math.max(roles.request, roles.reason, roles.clinical);
  return isLikeliest && (lean > 0 || other >= LIKELY) ? 'aside' : 'to_payer';
}
