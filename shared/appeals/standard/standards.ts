import { formatDay } from '../../text/dates';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import type { Reason } from '../../vocabulary/reasons';
import { shown } from '../letter/sentences';
import { type Asked, names } from '../passages/asked';
import { CITED_CLAUSE, clause } from '../passages/clauses';
import { isClinical, isDoctorsNote } from '../passages/paper';
import { type Passage, textOf } from '../passages/passage';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT, UNDECIDED, WHOLE_TREATMENT } from './clinical';
import { PRE_EXISTING, WAITING } from './cover';
import { exclusionsIn, OTHER_EXCLUSION } from './exclusions';
import { NEWBORNS_OWN_COVER, NOT_IN_FORCE, OF_A_BABY } from './in-force';
import { quotesATerm, type Standard, sureOf, type Working } from './standard';
import { TARIFF } from './tariff';
import { DELAY, WINDOW } from './timing';

/** What papers are said to differ on, and what would settle it. */
const DIFFERENCES = [
  {
    of: phrases('left|right|lt|rt'),
    like: [
      'Impression: left sided disease.',
      'Site marked and consent taken for surgery on the left.',
      'The right side is normal.',
    ],
  },
  {
    of: phrases('bed|absent|not (?:found|present|available)'),
    like: [
      'Shifted from the ward to the theatre or for a scan at this time.',
      'The procedure began and ended at these times.',
    ],
  },
  {
    of: phrases('duration|days|years|yrs'),
    like: ['Complaints for three days, with no earlier history of them.'],
  },
];
const OF_DAYS = phrases('[mn]?icu|hdu|intensive|stay|prolonged|extension|extra days?');

/** The payer's own record of the other claim gives its day of admission. */
function otherClaim({ file, words }: Asked, passages: Passage[]): Working[] {
  const numbers = (words.match(/\d{7,}/g) ?? []).filter((number) => !file.claim.claimNumber?.includes(number));
  const own = passages.filter(
    ({ paper }) => paper.sort === 'note' && numbers.some((number) => textOf(paper.enclosure).includes(number)),
  );
  const quotes = own.filter(({ quote }) => phrases('bill|settled|exhausted|retained').test(quote.toLowerCase()));
  const other = file
    .all('admitted_on')
    .find(
      ({ value, enclosure }) =>
        value !== file.admittedOn && numbers.some((number) => textOf(enclosure).includes(number)),
    );
  if (!other || !file.admittedOn) return [{ quotes }];
  const text = `This claim is for the admission on ${formatDay(file.admittedOn)}, and the other was for the admission on ${formatDay(other.value)}`;
  return [{ quotes, sentences: [shown(text, other)] }];
}

/** With nothing of its own, a ground is answered by what the papers say on the payer's very words. */
const ANY_GROUND: Standard = {
  name: 'any ground',
  like: [],
  narrow: (passages, asked) => passages.filter((passage) => passage.sort === 'note' || names(passage, asked)),
  clauses: [CITED_CLAUSE],
  suffices: (chosen) => chosen.some(({ passage }) => passage.sort === 'note'),
  need: { what: 'the record, or the term of the policy or agreement, that answers this', from: 'desk' },
};

const STANDARDS: Partial<Record<Reason, Standard>> = {
  hospitalization_not_justified: ADMISSION,
  cashless_declined: UNDECIDED,
  pre_existing_disease: PRE_EXISTING,
  waiting_period: WAITING,
  policy_not_in_force: NOT_IN_FORCE,
  policy_exclusion: OTHER_EXCLUSION,
  delayed_intimation: DELAY,
  outside_claim_window: WINDOW,
  tariff: TARIFF,
  room_rent_cap: {
    name: 'room',
    like: [
      'No room of the eligible category was vacant, or isolation was needed.',
      'Our rates are the same in every room category.',
      'Room rent has no limit, or a single room is allowed.',
    ],
    clauses: [
      clause('(?:same|uniform) ~~ (?:rooms?|categor*|class*)', 'Our rates are the same in every room category.'),
      clause(
        '(?:not?|exclud*|except) ~~ (?:pharmacy|medicines|implants?|diagnostics?)|(?:pharmacy|implants?) ~~ (?:not|in full)|proportion* ~~ waived',
        'Proportionate deduction on associated medical expenses does not apply to pharmacy, consumables, implants or diagnostics.',
      ),
    ],
    // Of the clinical papers only a reason for the room can help, and a standard clause is cited apart.
    narrow: (passages) =>
      passages.filter(({ quote }) =>
        phrases('vacant|not available|isolation|same|uniform|no limit').test(quote.toLowerCase()),
      ),
    suffices: (chosen) => chosen.length > 0,
    need: { what: "the policy's room limit and its clause on proportionate deduction", from: 'family' },
  },
  sub_limit: {
    name: 'limit',
    like: [],
    clauses: [
      {
        ...clause(
          'not (?:be )?appl*|waive*|enhanced|restor*|recharge*|bonus|no (?:\\w+ )?(?:sub-?)?limit|life.threatening|per eye|each eye',
          'The limit shall not apply, or is waived or raised, or the sum insured is restored.',
        ),
        holds: ({ quote }) => phrases('(?:sub-?)?limits?|cap*|sum insured|bonus').test(quote.toLowerCase()),
      },
    ],
    suffices: quotesATerm,
    need: { what: 'the clause which shows that this limit does not apply, or is higher', from: 'family' },
  },
  non_payable_items: {
    name: 'non-payable',
    seeksByName: true,
    like: ['It was used in the surgery, or given in view of the findings, and was essential.'],
    clauses: [
      clause(
        '(?:surgical )?appliances|devices|implants|medicines,? (?:and )?drugs',
        'We will cover in-patient expenses, including surgical appliances, devices, medicines and drugs.',
      ),
    ],
    suffices: (chosen, asked) => chosen.some(({ passage }) => names(passage, asked)),
    rule: 'Only what the lists of non-payable items name can be refused as such.',
    need: { what: 'a signed statement of why this was a necessary part of the treatment', from: 'doctor' },
  },
  discrepancy: {
    name: 'discrepancy',
    alsoIn: ['history', 'form'],
    like: [
      'The entry was a clerical error, and the correct one is as follows.',
      'Both names belong to one and the same person.',
    ],
    work: ({ words }) => DIFFERENCES.filter(({ of }) => of.test(words)),
    suffices: (chosen) =>
      chosen.some(
        ({ passage }) =>
          passage.sort === 'note' && (isDoctorsNote(passage.paper) || passage.paper.name.includes('invoice')),
      ),
    rule: 'A difference between papers is a misrepresentation only if it is material and was meant to mislead.',
    need: {
      what: 'a signed and currently dated explanation of this, with a copy of any record cited that is not enclosed',
      from: 'doctor',
    },
  },
  duplicate_claim: {
    name: 'duplicate',
    alsoIn: ['bill'],
    like: [
      'The other claim was settled for this sum, on another bill, and the balance was not paid as the sum insured was exhausted.',
      'Admitted for cycle 4 of 6, given every 21 days, or for the other eye.',
      'Balance paid by the patient, with this receipt.',
    ],
    clauses: [
      clause(
        'claim the balance|disallowed under',
        'Multiple policies: the insured may claim the balance from another insurer.',
      ),
      clause('certified copies', 'Certified copies are accepted where another insurer holds the originals.'),
    ],
    looksBack: true,
    work: otherClaim,
    suffices: sureOf(({ sort, readOut }) => sort === 'note' || readOut !== undefined),
    rule: 'A claim is a duplicate only so far as the same expense has already been paid.',
    need: { what: 'the bill and the settlement of the other claim, to show what it paid for', from: 'billing' },
  },
  hospital_not_eligible: {
    name: 'hospital',
    alsoIn: ['form'],
    like: [
      'The hospital is registered under the Clinical Establishments Act, and the registration is valid until this date.',
      'It has 30 in-patient beds, an operation theatre, and nurses and doctors round the clock.',
    ],
    clauses: [
      clause(
        'hospital(?: ?/ ?\\w+ \\w+| \\(.{1,60}\\))? means',
        'Hospital means an institution for in-patient care that is registered with the local authorities, or has the minimum beds.',
      ),
    ],
    narrow: (passages) => passages.filter(({ paper }) => !isClinical(paper)),
    suffices: (chosen, { file }) =>
      chosen.some(
        ({ passage: { paper, quote } }) =>
          phrases('registration|licen[cs]e').test(paper.name) &&
          findDays(quote).some(({ day }) => day >= (file.admittedOn ?? '')),
      ),
    rule: 'The standard definition of a hospital is met by registration with the local authority, or else by the minimum criteria.',
    need: {
      what: "the hospital's registration certificate valid on the dates of this stay, with its number of beds",
      from: 'records',
    },
  },
};

/** How a ground is answered, given the payer's words for it in lower case. */
export function standardsOf(reason: Reason, words: string, isOfOneLine: boolean): Standard[] {
  if (reason === 'treatment_not_justified')
    return [OF_DAYS.test(words) ? LENGTH_OF_STAY : isOfOneLine ? TREATMENT : WHOLE_TREATMENT];
  if (reason === 'tariff' && OF_DAYS.test(words)) return [TARIFF, LENGTH_OF_STAY];
  if (reason === 'sub_limit' && words.includes('maternity') && OF_A_BABY.test(words)) return [NEWBORNS_OWN_COVER];
  const named = ['policy_exclusion', 'other', 'hospital_not_eligible'].includes(reason) ? exclusionsIn(words) : [];
  return named.length > 0 ? named : [STANDARDS[reason] ?? ANY_GROUND];
}
