import { expect, test } from 'vitest';
import { lessonOf } from './lesson';
import { stepsOf } from './steps';

test.each([
  ['Mr. Ramesh Kumar was admitted on 3 August 2026 with fever.', '… was admitted on … with fever.'],
  ['[PATIENT], of Guntur, had a platelet count of 42,000.', '…, of …, had a platelet count of ….'],
  ['Claim CIR/2026/1/0412 for ₹1,45,000 was refused.', 'Claim … for … was refused.'],
  ['The NS1 test and HbA1c were done, as Dr. Rao advised.', 'The NS1 test and HbA1c were done, as … advised.'],
  ['Lakshmamma came with RAMESH GOWDA of KOLAR (रमेश गौड़ा).', '… came with … of … (…).'],
  ['She was seen by Dr.Anand (Venkatesh) in the ICU.', 'She was seen by … (…) in the ICU.'],
  ['The Coronary Angiogram shows a Myocardial Infarction.', 'The Coronary Angiogram shows a Myocardial Infarction.'],
  ['We write to contest it. The enclosed chart states: “Fluids | not retained.”', 'Fluids, not retained.'],
  ['It states: “Oral fluids were not retained.”', 'Oral fluids were not retained.'],
])('%s teaches no particular', (sentence, step) => expect(stepsOf(sentence)).toEqual([step]));

test('a lesson has the point, the clause, the steps in order, the papers and the result', () => {
  const outcome = {
    ...{ result: 'overturned', documents: ['mlc_fir'], denialText: 'No referral was obtained, as clause 6.2 needs.' },
    argument: 'Dear Sir,\nThe roads were shut.\nThe police recorded the curfew.',
  };
  expect(lessonOf(outcome)).toMatchObject({
    ...{ point: 'No referral was obtained, as clause … needs.', clause: 'clause 6.2', papers: ['mlc_fir'] },
    ...{ steps: ['The roads were shut.', 'The police recorded the curfew.'], result: 'overturned', state: 'learnt' },
  });
});
