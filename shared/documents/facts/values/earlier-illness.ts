import { isDenied } from '../../../text/negation';
import { endingIn, phrases, startingWith } from '../../../text/phrases';
import { after, before, findAll } from '../../../text/spans';
import type { Sentence } from '../plain-sentences';
import type { Reading, ValueTopic } from '../topics';

export const ILLNESSES: [ValueTopic, RegExp][] = [
  ['earlier_diabetes', phrases('diabet*|sugar')],
  ['earlier_hypertension', phrases('hypertensi*|high (?:bp|blood pressure)')],
  [
    'earlier_heart_disease',
    phrases(
      'cad|ihd|(?:coronary(?: artery)?|heart|cardiac) (?:disease|ailment|problem|complaints?|trouble|illness|history|condition)|angina',
    ),
  ],
  ['earlier_kidney_disease', phrases('ckd|(?:kidney|renal) (?:disease|failure)')],
  ['earlier_stones', phrases('(?:gall)?stones?|calcul(?:us|i)|[a-z]+lithiasis')],
  ['earlier_lung_disease', phrases('asthma*|copd')],
];

const OTHERS = '(?:[ ,/]{1,2}(?!but|no\\b|not\\b)[a-z0-9]+){0,4}';
const HAD_BEFORE = endingIn(
  `(?:known(?: case of)?|history(?: of)?|long-?standing|(?:treatment|medication) for)${OTHERS},?`,
);
const HAD_AFTER = startingWith('(?:\\w+ ){0,2}(?:since|for|x) (?:the )?(?:last |past )?(?:(?:19|20)\\d\\d|\\w+ years)');
const NEVER_BEFORE = endingIn(
  `(?:never (?:had|suffered from|(?:been )?(?:diagnosed with|treated for))|had no|no (?:prior|previous|earlier|past)|newly (?:diagnosed|detected)|new[- ]onset)${OTHERS}`,
);
const NEVER_AFTER = startingWith(
  '(?:\\w+ ){0,3}(?:first|newly|only) ~ (?:this|present|current) (?:admission|stay|hospitali*)',
  '(?:\\w+ ){0,3}(?:diagnosed|detected|found) ~ (?:this|present|current) (?:admission|stay|hospitali*)',
  '\\(?newly (?:diagnosed|detected)',
);

/** Whether the patient had an illness before this admission: "k/c/o DM since 2019", "first found in this admission". */
export function readEarlierIllness({ text, locate }: Sentence): Reading[] {
  if (/\b(?:family|father|mother)\b/.test(text)) return [];
  return ILLNESSES.flatMap(([topic, name]) =>
    findAll(name, text).flatMap((match): Reading[] => {
      const [lead, rest] = [before(text, match), after(text, match)];
      if (NEVER_BEFORE.test(lead) || NEVER_AFTER.test(rest)) return [{ topic, value: false, span: locate(match) }];
      return HAD_BEFORE.test(lead) || HAD_AFTER.test(rest)
        ? [{ topic, value: !isDenied(text, match), span: locate(match) }]
        : [];
    }),
  );
}
