import { measureOf } from '../../documents/facts/measure-of';
import { counted } from '../../text/counted';
import { type Day, daysBetween, formatDay, HOURS_A_DAY } from '../../text/dates';
import { DAYS_A_MONTH, daysIn } from '../../text/durations';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { findAll } from '../../text/spans';
import type { DocumentKind } from '../../vocabulary/document-kinds';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import type { Sentence } from '../letter/draft';
import { POLICYHOLDERS_CIRCULAR } from '../letter/regulations';
import { said, shown } from '../letter/sentences';
import type { Asked } from '../passages/asked';
import { clause } from '../passages/clauses';
import { isClinical } from '../passages/paper';
import type { Passage } from '../passages/passage';
import { quotesATerm, type Standard, sureOf, type Working } from './standard';

const OF_NOTICE = phrases('intimat*|notif*|inform*|notice');
const IN_ADVANCE = phrases('prior|before (?:the )?(?:admission|hospitali*)|in advance|planned');
const TIME_ALLOWED = phrases('(?:within|beyond|against|limit (?:is|of))(?: \\S+){1,5}');
const USUAL_NOTICE_DAYS = 3;
const DELIVERED = phrases('(?<!not )delivered|received (?:on|by|at)|acknowledged?|uploaded|docket');
/** What these have received is a payment. */
const OF_MONEY: DocumentKind[] = ['payment_receipt', 'final_bill', 'itemised_bill', 'pharmacy_bill', 'implant_invoice'];
/** The circular protects the policyholder. It does not excuse a deadline in the hospital's own agreement. */
const OF_THE_HOSPITAL = phrases('mou|agreement|provider');

const daysAllowed = (words: string) =>
  findAll(TIME_ALLOWED, words)
    .map(({ text }) => daysIn(text))
    .find(Boolean);

function noticeAhead(file: AppealFile, words: string): Working | undefined {
  const proof = file.all('passage', ['intimation_proof']).find(({ quote }) => findDays(quote).length > 0);
  const day = findDays(proof?.quote ?? '')[0]?.day;
  const days = day && file.admittedOn ? daysBetween(day, file.admittedOn) : 0;
  if (!day || days <= (daysIn(words) ?? USUAL_NOTICE_DAYS) || days > DAYS_A_MONTH) return undefined;
  return {
    sentences: [shown(`Intimation was given on ${formatDay(day)}, ${days} days before the admission`, proof)],
    settles: true,
  };
}

function noticeInTime(file: AppealFile, words: string): Working | undefined {
  if (IN_ADVANCE.test(words)) return noticeAhead(file, words);
  const sent = file.first('intimated_at', ['intimation_proof']);
  const hours = sent && measureOf([...file.all('admitted_at', DOCTORS_PAPERS), sent], 'intimation_delay_hours');
  if (!hours || hours > (daysAllowed(words) ?? 1) * HOURS_A_DAY) return undefined;
  const text = `Intimation was sent on ${formatDay(sent.value.slice(0, 10))}, within ${Math.ceil(hours)} hours of admission`;
  return { sentences: [shown(text, sent), said('That is within the time allowed.')], settles: true };
}

function fileInTime(file: AppealFile, words: string): Working | undefined {
  const [{ dischargedOn }, allowed] = [file.claim, daysAllowed(words)];
  const proof = file
    .all('passage')
    .filter(
      ({ enclosure }) =>
        !enclosure.kinds.some((kind) => [...DOCTORS_PAPERS, ...OF_MONEY].includes(kind) || kind.endsWith('_report')),
    )
    .find(({ quote }) => DELIVERED.test(quote.toLowerCase()) && findDays(quote).length === 1);
  const day = findDays(proof?.quote ?? '')[0]?.day;
  const days = day && dischargedOn ? daysBetween(dischargedOn, day) : -1;
  if (!day || !allowed || days < 0 || days > allowed) return undefined;
  const text = `The file was delivered on ${formatDay(day)}, ${counted(days, 'day')} after discharge and within the ${allowed} days allowed`;
  return { sentences: [shown(text, proof)], settles: true };
}

function inTime({ file, words }: Pick<Asked, 'file' | 'words'>): Working[] {
  const isNotice = OF_NOTICE.test(words);
  const timely = (isNotice ? noticeInTime : fileInTime)(file, words);
  if (timely) return [timely];
  if (OF_THE_HOSPITAL.test(words) || (!isNotice && file.claim.claimType === 'cashless')) return [];
  const rule = isNotice
    ? `Under ${POLICYHOLDERS_CIRCULAR}, a claim is not to be rejected or closed for delayed intimation alone.`
    : 'A genuine claim should not fail for the delay alone.';
  const condoning = clause(
    'condon*|waive*',
    'Delay may be condoned where it is proved to be for reasons beyond the control of the insured.',
  );
  return [
    {
      sentences: [said(rule), said('Please condone the delay, and decide the claim on its merits.')],
      clauses: [condoning],
    },
  ];
}

/** The desk's proof that it had sent the papers before. */
export const sentBefore = (passages: Passage[]): Working => ({
  like: ['We enclose the reports in reply to your letter.', 'Delivered and acknowledged with an inward number.'],
  quotes: passages.filter(
    ({ sort, quote }) => sort === 'note' && DELIVERED.test(quote.toLowerCase()) && /\d/.test(quote),
  ),
});

export const DELAY: Standard = {
  name: 'delay',
  alsoIn: ['history'],
  like: [
    'The desk informed the TPA by e-mail at this time, with this acknowledgement.',
    'Intimation of the admission was sent by e-mail and registered with a reference number.',
    'The claim file was sent by courier, and delivered on this date.',
    'He is still in hospital, and your doctor may visit.',
    'Nobody could inform the insurer earlier, as he was alone, no relative had come and the policy was not known.',
    'The portal and the helpline were down.',
    'Brought as an emergency, unconscious or unable to speak, and on a ventilator in the ICU until this date.',
  ],
  work: inTime,
  suffices: sureOf(({ paper }) => !isClinical(paper)),
  need: { what: 'proof of when it was sent, or a signed letter giving the reason for the delay', from: 'family' },
};

/** How far from the stay the disputed bills lie, by the dates that the payer gives them. */
function daysFromStay({ file: { claim, admittedOn }, words }: Pick<Asked, 'file' | 'words'>): Working[] {
  const days = findDays(words)
    .map(({ day }) => day)
    .sort();
  const [first, last, left] = [days[0], days.at(-1), claim.dischargedOn];
  const sentences: Sentence[] = [];
  const tell = (which: string, day: Day, apart: number, side: string) =>
    sentences.push(said(`The ${which} of these bills, of ${formatDay(day)}, is ${counted(apart, 'day')} ${side}.`));
  if (first && admittedOn && first < admittedOn)
    tell('earliest', first, daysBetween(first, admittedOn), 'before the admission');
  if (last && left && last > left) tell('latest', last, daysBetween(left, last), 'after the discharge');
  return [{ sentences }];
}

function windowClauses({ words }: Pick<Asked, 'words'>): Working {
  const sides = [
    /pre.?hosp|before|prior/.test(words) && 'pre',
    /post.?hosp|after (?:the )?discharge/.test(words) && 'post',
  ];
  const on = (side: string) =>
    clause(`${side}.?hospitali* ~~ \\d+ days`, `${side}-hospitalisation expenses are covered for 60 days.`);
  return { clauses: sides.flatMap((side) => (side ? on(side) : [])) };
}

export const WINDOW: Standard = {
  name: 'window',
  alsoIn: ['advice'],
  like: [
    'Plan and sum insured of this policy.',
    'We will pay expenses after discharge for the same condition, for the days shown for your plan.',
    'Physiotherapy, a repeat scan and review were advised for the same illness.',
  ],
  work: (point) => [windowClauses(point), ...daysFromStay(point)],
  suffices: (chosen, { words }) => quotesATerm(chosen) && findDays(words).length > 0,
  need: { what: 'the date of each bill, checked against the days that the policy allows', from: 'desk' },
  lacking: (chosen) =>
    quotesATerm(chosen)
      ? undefined
      : { what: "the policy's clause on the days before and after a stay", from: 'family' },
};
