import { addDays, type Day } from '../../text/dates';
import { anyOf } from '../../text/phrases';
import type { Clause } from './clause';
import { marksIn } from './marks';

export interface Period {
  effectiveFrom?: Day;
  effectiveUntil?: Day;
  datedBy?: 'admission' | 'discharge' | 'sending';
}

const STARTS = anyOf(
  'effect\\w*|w\\.?e\\.?f|from|on or after|on and after|start\\w*|begin\\w*|commenc\\w*|in(?:to)? force|appl[yi]\\w*|between|period|during|as of|first day|operati(?:ve|on)|live',
);
const ENDS = anyOf(
  'until|till|not later than|up ?to|through|on or before|ends?|ending|expir\\w*|lapses?|last(?: day)?',
);
const DATED = new RegExp(
  `\\b(?:${STARTS}|${ENDS}|after|before|prior to)\\b(?:[ :.,(-]|\\b(?:date|day|on|from|and|including|of|is|the|midnight|\\w+day)\\b){0,14}DAY=[\\d-]{10}(?:,? ?(?:to|and|-) ?(?:the )?DAY=[\\d-]{10})?|(?:start|beginn|commenc)ing with [^,.A-Z]{0,40}DAY=[\\d-]{10}|DAY=[\\d-]{10} (?:onwards?|(?:or|and) (?:on )?(?:any )?(?:later|after\\w*|thereafter|subsequent)|(?:to|-) DAY=[\\d-]{10})`,
);
const ENDING = new RegExp(`^${ENDS}`);
/** The event that a date belongs to stands just before it: "admissions on or after", but not "from …, admissions". */
const EVENT =
  /\b(?:(?<admission>admi(?:ssion|tted)|doa|hospitali[sz]|enters? (?:the )?hospital|patients? who)|(?<discharge>discharge[sd]|(?:policies|surgeries) (?:issued|renewed|done|performed)))[^,.;]{0,70}$/;
const SENDING = /\b(?:submi|receiv|sent|lodged|filed|raised|upload|dispatch|send|reach)(?:(?!admi)[^,.;:]){0,40}$/;

export function takePeriod(clause: Clause): Period {
  const period: Period = {};
  clause.take(DATED, (words, before, after) => {
    const [first = '', last] = marksIn('DAY', words);
    if (ENDING.test(words)) period.effectiveUntil = first;
    else if (/^(?:before|prior)/.test(words)) period.effectiveUntil = addDays(first, -1);
    else period.effectiveFrom = words.startsWith('after') ? addDays(first, 1) : first;
    if (last) period.effectiveUntil = last;
    const event = SENDING.test(before) || words.startsWith('effect') ? undefined : EVENT.exec(before)?.groups;
    if (event) period.datedBy = event.admission ? 'admission' : 'discharge';
    else if (SENDING.test(before)) period.datedBy = 'sending';
    else if (/\b(?:new|fresh) admissions/.test(after)) period.datedBy = 'admission';
  });
  return period;
}
