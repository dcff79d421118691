import { speller } from '../text/plain-text';

const respell = speller({
  shorthand: {
    about: 'abt',
    amount: 'amt',
    blocked: 'blkd',
    checklist: 'chklist',
    claim: 'clm',
    documents: 'docs doc docmts',
    how: 'hw',
    letter: 'ltr',
    not: 'nahi nahin nahii nahe nhi',
    please: 'pls plz kindly',
    received: 'recd rcvd',
    required: 'req reqd',
    status: 'sts',
    tomorrow: 'tmrw',
    what: 'wat wht',
    'what is': "whats what's wats",
    why: 'y',
  },
  keyWords: `appeal blocked documents required needed checklist status pending deadline deadlines overdue draft prepare
    letter rejected overturned partial partly recovered received submitted dispatched couriered packet history success
    argument dengue typhoid malaria pneumonia cataract hernia maternity fracture dialysis appendicitis intimation
    worklist`.split(/\s+/),
  realWords: new Set(
    `appear blacked latter later party parly pocket receive receives statue states blocker recovers recovery
    rejecter require requires drift`.split(/\s+/),
  ),
  minLength: 4,
  twoSlipsFrom: 8,
});

/** Lower case, with shorthand spelt out and slips mended in the words that decide a request. */
export const plainRequest = (text: string): string => respell(text).plain.trim();
