import { measureOf } from '../../documents/facts/measure-of';
import { daysBetween, formatDay, HOURS_A_DAY } from '../../text/dates';
import { DAYS_A_MONTH, daysIn } from '../../text/durations';
import { findDays } from '../../text/parse-day';
import { phrases } from '../../text/phrases';
import { findAll } from '../../text/spans';
import { type AppealFile, DOCTORS_PAPERS } from '../letter/appeal-file';
import { POLICYHOLDERS_CIRCULAR } from '../letter/regulations';
import { said, shown } from '../letter/sentences';
import type { Standard, Working } from './standard';

const OF_NOTICE = phrases('intimat*|notif*|inform*|notice');
const IN_ADVANCE = phrases('prior|before (?:the )?(?:admission|hospitali*)|in advance|planned');
const TIME_ALLOWED = phrases('(?:within|beyond|against|limit (?:is|of))(?: \\S+){1,5}');
const USUAL_NOTICE_DAYS = 3;
const DELIVERED = phrases('(?<!not )delivered|received (?:on|by|at)|acknowledged|uploaded');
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
      ({ enclosure }) => !enclosure.kinds.some((kind) => DOCTORS_PAPERS.includes(kind) || kind.endsWith('_report')),
    )
    .find(({ quote }) => DELIVERED.test(quote.toLowerCase()) && findDays(quote).length === 1);
  const day = findDays(proof?.quote ?? '')[0]?.day;
  const days = day && dischargedOn ? daysBetween(dischargedOn, day) : -1;
  if (!day || !allowed || days < 0 || days > allowed) return undefined;
  const text = `The file was delivered on ${formatDay(day)}, ${days} days after discharge and within the ${allowed} days allowed`;
  return { sentences: [shown(text, proof)], settles: true };
}

function inTime(file: AppealFile, given: string): Working[] {
  const words = given.toLowerCase();
  const isNotice = OF_NOTICE.test(words);
  const timely = (isNotice ? noticeInTime : fileInTime)(file, words);
  if (timely) return [timely];
  if (OF_THE_HOSPITAL.test(words) || (!isNotice && file.claim.claimType === 'cashless')) return [];
  const rule = isNotice
    ? `Under ${POLICYHOLDERS_CIRCULAR}, a claim is not to be rejected or closed for delayed intimation alone.`
    : 'A genuine claim should not fail for the delay alone.';
  return [
    {
      sentences: [said(rule)],
      terms: ['Delay may be condoned on merit where it is proved to be for reasons beyond the control of the insured.'],
    },
  ];
}

export const DELAY: Standard = {
  helps: [
    'Intimation of the admission was sent by e-mail and acknowledged with a reference number.',
    'The claim file was sent by courier, and delivered and received at the office on this date.',
    'He was brought to casualty unconscious as an emergency, and was on a ventilator in the ICU.',
    'The family could not inform the insurer earlier, because she was alone and the policy details were not known.',
    'The portal and the helpline were down.',
  ],
  hurts: ['Planned elective admission.', 'Known case of diabetes and hypertension. Smoker, occasional alcohol.'],
  topics: ['delay_reason', 'emergency_admission', 'intimation_sent_on'],
  work: inTime,
  conclusion: 'The claim should therefore be decided on its merits.',
  need: { what: 'proof of when it was sent, or a signed letter giving the reason for the delay', from: 'family' },
};
