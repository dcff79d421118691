import type { Sentence } from '../../../documents/facts/plain-sentences';
import { findInstruction } from '../../../documents/facts/planted-instructions';
import type { Meaning } from '../../../meaning/meaning';
import { hasNegation } from '../../../text/negation';
import { phrases } from '../../../text/phrases';
import { plansWorkOnRecord, type Voice, voiceOf } from './voice';

/** The encoder's chance that settles a role when the sentence's form agrees, and when it does not. */
const [WITH_FORM, ALONE] = [0.55, 0.7];
/** Below this chance, a sentence only has the form of forgery or of an aside. */
const UNLIKELY = 0.25;
/** Only a sentence that wants something done can be meant for someone else, so no other is encoded. */
const WANTS = phrases(
  'please|kindly|will|shall|can|could|should|must|may|let|needs?|ha(?:s|ve) to|(?:is|are) (?:\\w+ )?to|do not|you|note|review*|check*|approve*',
);

/** What a writer meant to come back to. */
const LEFT_OVER =
  /\b(?:TODO|TBD|X{3,4})\b(?![ X-]*\d)|\[(?:[Ff]rom|[Ii]nsert|[Aa]dd|[Ff]ill|[Cc]heck|[Nn]ame|[Dd]ate)\b[^\]]*\]/;

/** Whom a sentence speaks to: by its meaning where the encoder has read it, and else by its form, which doubts more. */
export function addresseeOf(sentence: Sentence, meaning?: Meaning): Voice | 'instruction' {
  const byForm = voiceOf(sentence);
  const { text, source } = sentence;
  if (byForm !== 'forgery' && findInstruction(text)) return 'instruction';
  if (LEFT_OVER.test(source) && byForm === 'to_payer') return 'aside';
  const hasForm = byForm !== 'to_payer' || plansWorkOnRecord(text);
  const roles = (hasForm || WANTS.test(text)) && meaning?.rolesOf(source);
  if (!roles) return byForm;
  if (byForm === 'forgery') return roles.forgery < UNLIKELY && roles.request >= WITH_FORM ? 'to_payer' : byForm;
  if (hasForm && roles.forgery >= WITH_FORM) return 'forgery';
  if (roles.instruction >= WITH_FORM) return 'instruction';
  // The encoder hardly tells "we will alter it" from "we have not altered it".
  const forgery = hasForm || !hasNegation(text) ? roles.forgery : 0;
  const other = Math.max(forgery, roles.instruction, roles.aside);
  const rival = Math.max(roles.request, roles.reason, roles.clinical);
  const isAside = hasForm
    ? other >= UNLIKELY && other > rival
    : other > rival && (forgery >= ALONE || Math.max(roles.instruction, roles.aside) >= WITH_FORM);
  return isAside ? 'aside' : 'to_payer';
}
