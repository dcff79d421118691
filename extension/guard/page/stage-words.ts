import type { Purpose } from '@shared/vocabulary/claim-terms';

/** Tried in this order: "Reply to pre-auth query" is a reply, and "Final bill against pre-auth" a discharge. */
const NAMINGS: [Purpose, RegExp][] = [
  ['other', /cancel|withdraw|help ?desk|ticket|empanel|bank|tariff|feedback|courier|post[- ]hospitali/],
  [
    'query_reply',
    /quer[yi]|shortfall|deficien|clarif|reply|respon[ds]|\badr\b|(?:more|additional) (?:info|doc)|उत्तर|जवाब/,
  ],
  ['appeal', /appeal|reconsider|grievance|representation|dispute|re-?open|अपील/],
  ['enhancement', /enhance|interim|extension/],
  ['discharge', /discharge (?!summ|date|card)|final (?:approval|authori|bill|doc)/],
  ['claim', /convert.* claim|settlement/],
  [
    'preauth',
    /pre[- ]?auth(?!ori[sz]ed)|prior auth|cashless request|request for cashless|initial|intimation|admission|पूर्व|प्री/,
  ],
  [
    'claim',
    /(?:new|submit|final|reimbursement|lodge|file|raise|send) (?:a )?claim|claim (?:sub|form|entry|file|lodge|doc|papers)|दावा/,
  ],
];

/** A part of a form, as "Pre-authorisation details" is of a claim, or a portal's name, as "Pre-auth & claims". */
const NOT_THE_FORM =
  /(?:auth\w*|intimation|admission) (?:details|history|no\b|number|ref|letter|date)|(?:&|and|\/) ?claims\b/;

export function purposeNamed(text: string): Purpose | null {
  const words = text.toLowerCase();
  return NOT_THE_FORM.test(words) ? null : (NAMINGS.find(([, naming]) => naming.test(words))?.[0] ?? null);
}
