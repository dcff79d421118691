import type { Stage } from '@shared/vocabulary/claim-terms';

/** Tried in this order: "Reply to pre-auth query" is a reply, and "Final bill against pre-auth" a discharge. */
const STAGE_WORDS: [Stage, RegExp[]][] = [
  [
    'query_reply',
    [
      /(?:query|queries|shortfall|deficiency) (?:re(?:ply|sponse)|documents?)/,
      /^(?:shortfall|deficiency|clarification)|(?:information|documents?|clarification) (?:requested|sought)|query (?:raised|from)/,
      /(?:reply|respond|response|answer)(?:ing)? (?:to )?(?:\S+ ){0,3}(?:quer|shortfall|deficienc)/,
      /(?:submit|send|post) (?:\w+ )?(?:reply|response|answer|clarification|additional doc)|\badr\b|(?:उत्तर|जवाब)/,
    ],
  ],
  ['appeal', [/appeal|reconsider|grievance|representation|dispute|re-?open|अपील/]],
  ['enhancement', [/enhance|interim (?:bill|approval)|extension of stay/]],
  [
    'discharge',
    [
      /discharge (?:request|approval|authori|submission|intimation)|final (?:approval|authori|bill submission|documents)/,
    ],
  ],
  [
    'claim',
    [
      /(?:new|submit|final|reimbursement|lodge|file|raise|send) (?:a )?claim(?! intimation)/,
      /convert.* claim|final settlement/,
      /claim (?:submission|form|entry|file|lodgement|documents)/,
      /दावा (?:जमा|प्रपत्र|फ़?ॉर्म)/,
    ],
  ],
  [
    'preauth',
    [
      /pre[- ]?auth(?!ori[sz]ed)|prior auth|cashless (?:request|authori)|request for cashless|initial (?:approval|authori|request)/,
      /intimation|admission request|\bral\b|पूर्व[- ]?(?:प्राधिकरण|अनुमोदन|स्वीकृति|अनुमति)|प्री[- ]?ऑथ/,
    ],
  ],
];

/** A section of a claim that only refers to an earlier stage: "Pre-authorisation details". */
const REFERS_BACK = /(?:auth\w*|intimation|enhancement) (?:details|history|no\b|number|id\b|ref|letter|approved|date)/;

/** A portal's name for itself: "Pre-auth and claims". */
const COVERS_ALL = /(?:&|and|\/) ?claims\b|\bclaims ?(?:&|and|\/|,)/;

export function stageNamed(text: string): Stage | null {
  const words = text.toLowerCase();
  if (COVERS_ALL.test(words)) return null;
  const [stage = null] = STAGE_WORDS.find(([, phrases]) => phrases.some((phrase) => phrase.test(words))) ?? [];
  return (stage === 'preauth' || stage === 'enhancement') && REFERS_BACK.test(words) ? null : stage;
}
