import { distance } from 'fastest-levenshtein';

const SHORTHAND: Record<string, string> = {
  y: 'why',
  wat: 'what',
  wht: 'what',
  whats: 'what is',
  "what's": 'what is',
  wats: 'what is',
  hw: 'how',
  abt: 'about',
  pls: 'please',
  plz: 'please',
  kindly: 'please',
  docs: 'documents',
  doc: 'documents',
  docmts: 'documents',
  req: 'required',
  reqd: 'required',
  tmrw: 'tomorrow',
  rejctd: 'rejected',
  amt: 'amount',
  recd: 'received',
  rcvd: 'received',
  ltr: 'letter',
  clm: 'claim',
  chklist: 'checklist',
  sts: 'status',
  blkd: 'blocked',
  dont: 'do not',
  "don't": 'do not',
  wont: 'will not',
  "won't": 'will not',
  cant: 'can not',
  "can't": 'can not',
  cannot: 'can not',
};

/** The words that decide a request. A typed word one slip away from one of them is taken for it. */
const KEY_WORDS = (
  'appeal blocked documents required needed checklist status pending deadline deadlines overdue draft prepare letter ' +
  'rejected overturned partial partly recovered received submitted dispatched couriered packet history success argument ' +
  'dengue typhoid malaria pneumonia cataract hernia maternity fracture dialysis appendicitis intimation worklist'
).split(' ');
/** Real words that are one slip from a key word. */
const LOOKALIKES =
  /^(?:appear|locked|blacked|sending|ending|spending|better|latter|later|party|parly|pocket|receives?|craft|statue|appeals|letters|drafts?|drafted|block(?:s|er)|recover[sy]?|reject(?:s|er)|requires?|prepared)$/;
const MIN_MENDED_LENGTH = 4;

const swapsTwo = (word: string, key: string) =>
  word.length === key.length && distance(word, key) === 2 && `${[...word].sort()}` === `${[...key].sort()}`;

function mend(word: string): string {
  if (word.length < MIN_MENDED_LENGTH || LOOKALIKES.test(word) || KEY_WORDS.includes(word)) return word;
  const slips = word.length > 7 ? 2 : 1;
  return KEY_WORDS.find((key) => key[0] === word[0] && (distance(word, key) <= slips || swapsTwo(word, key))) ?? word;
}

/** Lower case, with shorthand spelt out and slips in the key words mended. */
export const spellOut = (text: string): string =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/[a-z']+/g, (word) => (Object.hasOwn(SHORTHAND, word) ? `${SHORTHAND[word]}` : mend(word)))
    .replace(/n't\b|(?<=\b(?:did|is|was|has|have|does))nt\b/g, ' not')
    .replace(/\s+/g, ' ')
    .trim();
