import { wholeWords } from '../../text/phrases';
import { findPayers } from '../../vocabulary/payers';
import { findTpas } from '../../vocabulary/tpas';
import { parseStatus } from '../entries/values';
import type { Block } from './blocks';

const HEAD_BLOCKS = 10;
const MAX_TITLE_WORDS = 8;
const OWN_PAPER = wholeWords([
  /(?:bill|invoice|receipt|bill of supply|(?:discharge|death|case) (?:summary|card)|claim form|(?:lab\w*|test) report)$/,
  /^(?:request for cashless|policy (?:wording|schedule|document)s?|certificate of insurance|customer information sheet)/,
]);
const DECIDES =
  /approv|authori|settle|payment|assess|deduct|quer|den[iy]|reject|repudiat|\b(?:for|of|with|and|the) (?!supply|cashless|insur)/i;
const HOSPITAL = /\b(?:hospitals?|nursing home|clinic|medical (?:centre|college))\b/i;

const namesPayer = (text: string) => findPayers(text).length + findTpas(text).length > 0;

/** The hospital's own bill, summary, form or letter, or a policy. They quote claim numbers too, and decide nothing. */
export function isOtherPaper(blocks: Block[]): boolean {
  const head = blocks.slice(0, HEAD_BLOCKS);
  const titles = head
    .filter(({ cells, marker, text }) => cells.length === 1 && !marker && !/: |\.$/.test(text))
    .map(({ text }) => text.replace(/ ?\(.*| - .*/, ''))
    .filter((text) => text.split(' ').length <= MAX_TITLE_WORDS);
  const ownAt = titles.findIndex((title) => OWN_PAPER.test(title) && !DECIDES.test(title));
  if (ownAt >= 0 && !titles.slice(0, ownAt).some(parseStatus)) return true;
  const addressedAt = head.findIndex(({ text }) => /^to\b,?(?! ?:)/i.test(text));
  const [sender, addressee] = [head.slice(0, addressedAt), head.slice(addressedAt, addressedAt + 4)];
  return (
    addressedAt > 0 &&
    HOSPITAL.test(sender[0]?.text ?? '') &&
    !sender.some(({ text }) => namesPayer(text)) &&
    addressee.some(({ text }) => namesPayer(text) && !text.includes(':'))
  );
}
