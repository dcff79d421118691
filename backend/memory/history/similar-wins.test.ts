import { describe, expect, it } from 'vitest';
import { deskWith, outcome } from '../../testing/desk-with-history';
import { catchUp } from '../outbox/outbox';
import { likenessOf, similarWins } from './similar-wins';

const pattern = { payer: 'star_health', reason: 'hospitalization_not_justified', diagnosisGroup: 'dengue' };
const denial = { ...pattern, on: '2026-09-01', denialText: 'The fever could have been treated as an outpatient.' };
const alike = { payer: 'care_health', denialText: 'This fever needed only outpatient treatment.' };

const HISTORY = [
  outcome('EXACT', { denialText: denial.denialText }),
  outcome('ALIKE', alike),
  outcome('LOST', { ...alike, result: 'rejected' }),
  outcome('FUTURE', { ...alike, decidedOn: '2026-10-01' }),
  outcome('REVERSED', alike),
  outcome('REVERSED', { ...alike, decidedOn: '2026-08-20', result: 'rejected' }),
  outcome('UNRELATED', {
    ...{ reason: 'room_rent_cap', diagnosisGroup: 'cataract' },
    ...{ denialText: 'Suite tariff is above eligibility.', argument: 'No cheaper bed was vacant.' },
  }),
];
const claimsOf = ({ wins }) => wins.map(({ outcome }) => outcome.claimNumber);

describe.each(['ledger', ...(process.env.HINDSIGHT_URL ? ['hindsight'] : [])])('similar wins from %s', (memory) => {
  it('are wins that stood on the day, outside the exact pattern, and related', async () => {
    const desk = await deskWith(HISTORY, memory === 'ledger' ? {} : process.env);
    await catchUp(desk);
    const found = await similarWins(desk, 'main', denial);
    expect([found.memory, claimsOf(found)]).toEqual([memory, ['ALIKE']]);
    expect(claimsOf(await similarWins(desk, 'main', { ...denial, on: '2026-08-10' }))).toEqual(['ALIKE', 'REVERSED']);
    expect(claimsOf(await similarWins(desk, 'main', { ...denial, denialText: '' }))).toEqual(['ALIKE']);
  });
});

it('has no likeness without Hindsight', async () => {
  expect(await likenessOf(await deskWith(HISTORY, {}), 'main', { ...denial, draft: 'Platelets fell.' })).toBeNull();
});

it.skipIf(!process.env.HINDSIGHT_URL)("measures a draft against this ledger's arguments alone", async () => {
  const [desk, neighbour, empty] = [
    await deskWith([outcome('S1'), outcome('LATER', { decidedOn: '2026-10-01' })]),
    await deskWith([outcome('S1', { argument: 'The courier lost the papers.' })]),
    await deskWith([]),
  ];
  await catchUp(desk);
  await catchUp(neighbour);
  const draft = { ...denial, draft: 'The platelet count dropped, so a drip had to run day and night.' };
  const likeness = await likenessOf(desk, 'main', draft);
  expect(Object.keys(likeness)).toEqual(['S1']);
  expect(likeness.S1).toBeGreaterThan(0.4);
  expect((await likenessOf(neighbour, 'main', draft)).S1).toBeLessThan(0.2);
  expect(await likenessOf(empty, 'main', draft)).toEqual({});
});
