import { formatRupees } from '../../text/rupees';
import type { DraftPoint } from './draft';
import { paragraphsOf } from './letter';
import { closesReply } from './opening';
import { listOf } from './paper-names';
import { inQuotes } from './quoting';
import { needed } from './sentences';

/** The payer's words, under its number if it has others. */
export function headingOf(
  { sort, payerSays, lines }: Pick<DraftPoint, 'sort' | 'payerSays' | 'lines'>,
  number: string | null,
): string {
  const items = lines.length > 0 && `${listOf(lines.map(({ item, paise }) => `${item} (${formatRupees(paise)})`))}.`;
  const lead = sort === 'question' && !items ? 'Asked:' : 'The reason given is:';
  const words = payerSays
    ? `${lead} ${inQuotes(payerSays)}`
    : !items && needed({ what: "the payer's reason, in its own words", from: 'desk' }).text;
  return [number && `${number}.`, items, words].filter(Boolean).join(' ');
}

const isQuestion = (paragraph: string) => /^(?:\w+\. )?Asked: “[^”]*”$/.test(paragraph);

/** The first question that the letter repeats and then passes over. */
export function findUnanswered(letter: string): string | undefined {
  const paragraphs = paragraphsOf(letter);
  const isAnswer = (next?: string) => next !== undefined && !isQuestion(next) && !closesReply(next);
  return paragraphs.find((paragraph, at) => isQuestion(paragraph) && !isAnswer(paragraphs[at + 1]));
}
