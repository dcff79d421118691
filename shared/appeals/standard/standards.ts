import { daysBetween, formatDay } from '../../text/dates';
import { DAYS_A_MONTH } from '../../text/durations';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import type { Reason } from '../../vocabulary/reasons';
import type { AppealFile } from '../letter/appeal-file';
import { shown } from '../letter/sentences';
import type { Asked } from '../passages/choose';
import type { Passage } from '../passages/passage';
import { ADMISSION, LENGTH_OF_STAY, TREATMENT, UNDECIDED, WHOLE_TREATMENT } from './clinical';
import { PRE_EXISTING, WAITING } from './cover';
import { exclusionsIn, OTHER_EXCLUSION } from './exclusions';
import {
  CITED_CLAUSE,
  CITED_ENTRY,
  DANGER,
  GRANTS,
  ITS_TERM,
  isFinding,
  names,
  ON_ITS_WORDS,
  onTheDays,
  term,
} from './findings';
import { NEWBORN, NOT_IN_FORCE, OF_A_BABY } from './in-force';
import { anyFound, type Standard, type Working } from './standard';
import { AUTHORISED, OF_DAYS, TARIFF } from './tariff';
import { DELAY, WINDOW } from './timing';

const OF_SIDES = phrases('left|right|lt|rt');

/** A row of a card of cycles or sittings, for this one or the one before. */
function isRecentSitting({ quote }: Passage, { file }: Asked): boolean {
  const days = daysBetween(findDays(quote)[0]?.day ?? '', file.admittedOn ?? '');
  return quote.includes(' | ') && days >= 0 && days <= DAYS_A_MONTH;
}

/** The payer's own record of the other claim gives its day of admission. */
function otherClaim(file: AppealFile, words: string): Working[] {
  const numbers = (words.match(/\d{7,}/g) ?? []).filter((number) => !file.claim.claimNumber?.includes(number));
  const other = file
    .all('admitted_on')
    .find(
      ({ value, enclosure }) =>
        value !== file.admittedOn &&
        numbers.some((number) => (enclosure as { pages?: string[] }).pages?.join().includes(number)),
    );
  if (!other || !file.admittedOn) return [];
  const text = `This claim is for the admission on ${formatDay(file.admittedOn)}, and the other was for the admission on ${formatDay(other.value)}`;
  return [{ sentences: [shown(text, other)] }];
}

/** With nothing of its own, a ground is answered by what the papers say on the payer's very words. */
const ANY_GROUND: Standard = {
  sought: [{ ...ON_ITS_WORDS, decides: true }, { cue: GRANTS, holds: names, in: ['term'] }, CITED_CLAUSE, AUTHORISED],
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
    sought: [
      {
        like: [
          'No room of the eligible category was vacant, or isolation was needed.',
          'Our rates are the same in every room category.',
        ],
        cue: phrases(
          '(?:no|not) ~~ (?:vacant|available)|isolation|differential|(?:same|uniform) ~~ (?:rooms?|categor*|class*)',
        ),
        holds: ({ quote }) => phrases('rooms?|beds?|ward|categor*').test(quote.toLowerCase()),
        in: ['record', 'note', 'term'],
        decides: true,
      },
      {
        ...term(
          'pharmacy|medicines|implants?|diagnostics?|waived',
          'Proportionate deduction on associated medical expenses does not apply to pharmacy, consumables, implants or diagnostics.',
        ),
        holds: ({ quote }) => phrases('not?|exclud*|except|waived|in full').test(quote.toLowerCase()),
        decides: true,
      },
      {
        ...term(
          'room ~~ (?:no (?:limit|cap*|restriction)|actuals|single|any)',
          'Room rent has no limit, or a single room is allowed.',
        ),
        when: phrases('room'),
      },
    ],
    suffices: anyFound,
    need: { what: "the policy's room limit and its clause on proportionate deduction", from: 'family' },
  },
  sub_limit: {
    sought: [
      {
        ...term(
          'not (?:be )?appl*|waive*|enhanced|restor*|recharge*|bonus|no (?:\\w+ )?(?:sub-?)?limit|life.threatening|per eye|each eye',
          'The limit shall not apply, or is waived or raised, or the sum insured is restored.',
        ),
        holds: ({ quote }) => phrases('(?:sub-?)?limits?|cap*|sum insured|bonus').test(quote.toLowerCase()),
        most: 2,
        decides: true,
      },
      { ...DANGER, when: phrases('maternity|delivery'), most: 2, decides: undefined },
    ],
    suffices: anyFound,
    need: { what: 'the clause which shows that this limit does not apply, or is higher', from: 'family' },
  },
  non_payable_items: {
    sought: [
      {
        like: ['It was used in the surgery, or given in view of the findings, and was essential.'],
        cue: phrases('used|using|with|implanted|given|placed|closed|deployed|fixed|needed|for'),
        holds: names,
        most: 2,
        decides: true,
      },
      term(
        '(?:surgical )?appliances|devices|implants|medicines,? (?:and )?drugs',
        'We will cover in-patient expenses, including surgical appliances, devices, medicines and drugs.',
      ),
      { ...ITS_TERM, most: 1 },
    ],
    suffices: anyFound,
    rule: 'Only what the lists of non-payable items name can be refused as such.',
    need: { what: 'a signed statement of why this was a necessary part of the treatment', from: 'doctor' },
  },
  discrepancy: {
    sought: [
      {
        like: [
          'The entry was a clerical error, and the correct one is as follows.',
          'Both names belong to one and the same person.',
        ],
        cue: phrases('error|mistake|inadverten*|wrongly|typo*|incorrect|same person|should (?:be )?read|clarif*'),
        in: ['note'],
        decides: true,
      },
      {
        like: [
          'Impression: left sided disease.',
          'Site marked and consent taken for surgery on the left.',
          'The right side is normal.',
        ],
        cue: OF_SIDES,
        holds: (passage) =>
          isFinding(passage) ||
          phrases('site|consent|procedure|surgery|posted|normal|not (?:instrumented|operated)|nature of illness').test(
            `${passage.lead} ${passage.quote}`.toLowerCase(),
          ),
        when: OF_SIDES,
        most: 6,
      },
      {
        like: [
          'Shifted from the ward to the theatre or for a scan at this time.',
          'The procedure began and ended at these times.',
        ],
        cue: phrases('(?:sent|shifted|taken|wheeled|returned|back|received) (?:to|from|in|for)|began|ended'),
        holds: onTheDays,
        when: phrases('bed|absent|not (?:found|present|available)'),
        most: 4,
      },
      {
        ...ON_ITS_WORDS,
        cue: phrases(
          '(?:for|since|duration\\D+|x) \\d+ (?:days|weeks|months|years|yrs)|\\d\\d?/12(?!/)|no (?:earlier|previous|past) (?:history|episode|complaint)',
        ),
        in: ['record', 'history'],
        when: phrases('duration'),
        most: 3,
      },
      CITED_ENTRY,
      { ...ON_ITS_WORDS, when: phrases('^(?!.*(?:left|right|bed|duration)).+') },
    ],
    rule: 'A difference between papers is a misrepresentation only if it is material and was meant to mislead.',
    need: {
      what: 'a signed and currently dated explanation of this, with a copy of any record cited that is not enclosed',
      from: 'doctor',
    },
  },
  duplicate_claim: {
    sought: [
      {
        like: [
          'The other claim was settled for this sum, on another bill, and the balance was not paid as the sum insured was exhausted.',
        ],
        cue: phrases('settled|paid|exhausted|claim the balance|retained|separate|cycle \\d|(?:total|hospital) bill'),
        in: ['note'],
        most: 5,
        decides: true,
      },
      {
        like: ['Admitted for cycle 4 of 6, given every 21 days, or for the other eye.'],
        cue: phrases('cycle \\d+ of|every \\d+ (?:days|weeks)|(?:other|second) eye|session \\d+'),
        in: ['record', 'note', 'bill'],
        most: 2,
      },
      { ...CITED_ENTRY, decides: true },
      { cue: phrases('(?:doses?|regimen) ~ same|same (?:doses?|regimen)|bill for each'), most: 2 },
      { holds: isRecentSitting, most: 2, decides: true },
      {
        like: ['Balance paid by the patient, with this receipt.'],
        cue: phrases('paid by (?:the )?(?:patient|insured)'),
        in: ['bill'],
      },
      {
        ...term(
          'claim the balance|disallowed under|certified copies',
          'Multiple policies: the insured may claim the balance from another insurer, on certified copies.',
        ),
        most: 3,
      },
    ],
    looksBack: true,
    work: otherClaim,
    suffices: (found) => found.some(({ passage }) => passage.quote.includes('exhausted')),
    rule: 'A claim is a duplicate only so far as the same expense has already been paid.',
    need: { what: 'the bill and the settlement of the other claim, to show what it paid for', from: 'billing' },
  },
  hospital_not_eligible: {
    sought: [
      {
        like: [
          'The hospital is registered under the Clinical Establishments Act, and the registration is valid until this date.',
        ],
        cue: phrases('valid*|renewed'),
        holds: ({ paper, quote }, { file }) =>
          phrases('registration|licen[cs]e').test(`${paper.name}`) &&
          findDays(quote).some(({ day }) => day >= (file.admittedOn ?? '')),
        decides: true,
      },
      {
        like: ['It has 30 in-patient beds, an operation theatre, and nurses and doctors round the clock.'],
        cue: phrases(
          '\\d+ (?:\\(\\w+\\) |in-?patient )?bed(?:s|ded)|beds: \\d+|round the clock|operation theatre|facilities|population',
        ),
        in: ['note', 'form'],
        most: 5,
      },
      term(
        'hospital(?: ?/ ?\\w+ \\w+| \\(.{1,60}\\))? means',
        'Hospital means an institution for in-patient care that is registered with the local authorities, or has the minimum beds.',
      ),
    ],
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
  if (reason === 'tariff' && OF_DAYS.test(words))
    return [TARIFF, { ...LENGTH_OF_STAY, sought: LENGTH_OF_STAY.sought.slice(-1) }];
  if (reason === 'sub_limit' && words.includes('maternity') && OF_A_BABY.test(words))
    return [{ ...NOT_IN_FORCE, work: undefined, sought: NEWBORN }];
  const named = ['policy_exclusion', 'other', 'hospital_not_eligible'].includes(reason) ? exclusionsIn(words) : [];
  return named.length > 0 ? named : [STANDARDS[reason] ?? ANY_GROUND];
}
