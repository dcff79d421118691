import { describe, expect, test } from 'vitest';
import { assess } from './assess';
import { fileClaim } from './file-claim';

const word = (n) => `${n}`.replace(/\d/g, (digit) => `${'bcdfgklmnp'[digit]}a`);
let count = 0;

/** An ordinary claim that shares nothing with any other, but for what is given. */
function claim({ name, phone, address, decision, closedOn = '2026-06-20', ...details } = {}) {
  const n = ++count;
  const line = {
    ...{ claimNumber: `C-${n}`, line: 'motor', intimatedOn: '2026-06-01', policyStart: '2024-01-01' },
    claimant: { name: name ?? `R${word(n)} T${word(n)}`, phone, address },
    ...details,
  };
  return { ...fileClaim(line, (text) => text), verdict: decision ? { decision, closedOn } : null };
}
const many = (length, details) => Array.from({ length }, (_, at) => claim(details(at)));

async function scored(details, past) {
  const assessment = await assess(claim(details), {
    sharing: async (mark, limit) => past.filter(({ marks }) => Object.values(marks).includes(mark)).slice(0, limit),
    latest: async () => past,
    alike: async () => [],
  });
  const { reasons, withMemory } = assessment;
  expect(reasons.reduce((sum, { points }) => sum + points, 0)).toBe(withMemory.score);
  for (const { kind, claimNumbers } of reasons) expect(claimNumbers.length > 0).toBe(!['own', 'limit'].includes(kind));
  return { ...assessment, ...withMemory };
}

const phone = '9848022338';
const payeeAccount = '500100200301';
const address = '12, Lake Street, Indore';
const team = { provider: 'Sai Motors', professional: 'K. Rao', incidentType: 'flood' };
const wreck = { name: 'Asha Nair', vehicle: 'MH02AB1234', narrative: 'Rear bumper and boot crushed.' };
const young = { policyStart: '2026-05-15' };
const inBuilding = (flat) => ({ ...young, address: `Flat ${flat + 1}, Opal Towers, Mill Road, Pune` });
const story = { narrative: 'An unknown vehicle hit the car at night.' };
const fraud = { decision: 'fraud' };
const paid = { decision: 'approved' };
const hospital = { provider: 'Sai Hospital' };
const later = { intimatedOn: '2026-06-02' };
const town = many(30, (at) => ({ provider: `H${word(at)}`, agent: `AG-${at + 100}`, ...paid }));

describe.each([
  [
    'refer',
    [
      ['a phone shared with confirmed fraud', { phone }, [claim({ phone, ...fraud })]],
      ['an address shared with confirmed fraud', { address }, [claim({ address, ...fraud })]],
      ['the team of a confirmed fraud', team, [claim({ ...team, ...fraud })]],
      [
        'that team at a busy provider',
        team,
        [claim({ ...team, ...fraud }), ...many(40, () => ({ provider: team.provider, ...paid }))],
      ],
      [
        'that team among a few claims that each match it in part',
        team,
        [
          claim({ ...team, ...fraud }),
          claim({ ...team, incidentType: 'theft', ...paid }),
          claim({ ...team, provider: 'Om Garage', ...paid }),
          claim({ ...team, professional: 'V. Shah', ...paid }),
        ],
      ],
      [
        'a blank doctor, where the same provider and kind were one team and two frauds',
        { ...team, professional: null },
        many(2, () => ({ ...team, ...fraud })),
      ],
      ['a phone under two unrelated names, with no fraud confirmed', { phone }, many(2, () => ({ phone, ...paid }))],
      ['one phone under many unrelated names', { phone }, many(6, () => ({ phone, ...paid }))],
      [
        "a phone that two of an agent's customers give, and three with no agent",
        { phone, agent: 'AG-77' },
        [claim({ phone, agent: 'AG-77', ...paid }), ...many(3, () => ({ phone, ...paid })), ...town],
      ],
      ["a stranger's phone on a new policy", { phone, ...young }, [claim({ phone, ...paid })]],
      ['the same damage claimed a third time', wreck, many(2, () => ({ ...wreck, ...paid }))],
      ["a fraud's second phone", { phone }, [claim({ phone: `98222 30809 / ${phone}`, ...fraud })]],
      [
        "a stranger's account, at the same hospital, which has an account of its own",
        { payeeAccount, ...hospital },
        [
          claim({ payeeAccount, ...hospital, ...later }),
          ...many(3, () => ({ ...hospital, payeeAccount: '770012345', ...paid })),
          ...town,
        ],
      ],
      [
        'a policy of unknown age with the building and agent of young frauds',
        { ...inBuilding(9), agent: 'AG-77', policyStart: null },
        many(2, (at) => ({ ...inBuilding(at), agent: 'AG-77', ...fraud })),
      ],
      [
        'the phone and account of a stranger who lives elsewhere',
        { phone, payeeAccount, address },
        [claim({ phone, payeeAccount, address: '4, Hill Road, Pune' })],
      ],
      [
        "a stranger's phone, whose account was fraud's",
        { phone },
        [claim({ phone, payeeAccount }), claim({ payeeAccount, ...fraud })],
      ],
      [
        "a stranger's phone, whose account was another stranger's at a fraud's address",
        { phone },
        [claim({ phone, payeeAccount }), claim({ payeeAccount, address }), claim({ address, ...fraud })],
      ],
      [
        "a stranger's phone and another's account",
        { phone, payeeAccount },
        [claim({ phone }), claim({ payeeAccount })],
      ],
      [
        'young policies at a building, one a fraud',
        inBuilding(9),
        [claim(inBuilding(1)), claim({ ...inBuilding(2), ...fraud })],
      ],
    ],
  ],
  [
    'review',
    [
      ["a stranger's account, once", { payeeAccount }, [claim({ payeeAccount })]],
      [
        'a blank doctor at a provider with several, one of them on frauds',
        { ...team, professional: null },
        many(6, (at) => (at < 2 ? { ...team, ...fraud } : { ...team, professional: `V. S${word(at)}`, ...paid })),
      ],
      ['in-laws on a new policy', { phone, address, ...young }, [claim({ phone, address })]],
      ['a sold car on a new policy', { vehicle: wreck.vehicle, ...young }, [claim({ ...wreck, ...paid })]],
      ['the third tenant of a flat', { address }, many(2, () => ({ address, ...paid }))],
      ['the same damage claimed again', wreck, [claim({ ...wreck, ...paid })]],
      ['young policies at a building', inBuilding(9), many(3, inBuilding)],
      ['young policies at an agent', { ...young, agent: 'AG-77' }, many(3, () => ({ ...young, agent: 'ag 77' }))],
      [
        'in-laws who share a home, phone and account',
        { phone, address, payeeAccount },
        [claim({ phone, address, payeeAccount })],
      ],
      [
        'those in-laws, with one address left blank',
        { phone, payeeAccount },
        [claim({ phone, address, payeeAccount })],
      ],
      ['the worst claim alone', { incidentOn: '2026-04-01', ...young, claimedAmount: 99, sumInsured: 100 }, []],
    ],
  ],
  [
    'fast_track',
    [
      ['a family sharing a phone', { phone, name: 'Asha Nair' }, [claim({ phone, name: 'V. NAIR', ...paid })]],
      ['other damage to the same car', { ...wreck, narrative: 'Windscreen cracked.' }, [claim({ ...wreck, ...paid })]],
      ['a placeholder phone', { phone: '9999999999' }, [claim({ phone: '9999999999', ...fraud })]],
      ['a masked account', { payeeAccount: 'XXXX0301' }, [claim({ payeeAccount: 'XXXX0301', ...fraud })]],
      ['a common story', story, many(20, (at) => ({ ...story, ...(at < 2 ? fraud : paid) }))],
      [
        "a busy agent's usual share of young policies",
        { ...young, agent: 'AG-77' },
        many(90, (at) => ({ agent: 'AG-77', ...(at < 3 ? young : paid) })),
      ],
      ["a team's everyday work", team, many(30, (at) => ({ ...team, ...(at < 1 ? fraud : paid) }))],
      [
        "a hospital's own account",
        { payeeAccount, provider: 'Sai Hospital' },
        many(8, () => ({ payeeAccount, provider: 'Sai Hospital', ...paid })),
      ],
      [
        "a hospital's own account, before any verdict",
        { payeeAccount, ...hospital },
        many(8, () => ({ payeeAccount, ...hospital })),
      ],
      [
        "a hospital's own account, which a fraud was also paid to",
        { payeeAccount, ...hospital },
        many(3, (at) => ({ payeeAccount, ...hospital, ...(at < 1 ? fraud : paid) })),
      ],
      [
        "an agent's own phone, whether or not the code is typed",
        { phone, agent: 'Ravi Shetty' },
        [...many(3, () => ({ phone, agent: 'Ravi Shetty (AG-1234)', ...paid })), ...town],
      ],
      [
        'three surnames on one policy',
        { phone, address, policyStart: '2023-03-03' },
        [...many(2, () => ({ phone, address, policyStart: '2023-03-03' })), ...many(70, () => ({}))],
      ],
      ['a new policy alone', young, []],
      ['a link to a cleared claim', { phone }, [claim({ phone, decision: 'cleared' })]],
      [
        'a victim who was cleared after the fraud',
        { phone, name: 'Asha Nair' },
        [claim({ phone, ...fraud }), claim({ phone, name: 'Asha Nair', decision: 'cleared', closedOn: '2026-06-25' })],
      ],
    ],
  ],
])('%s', (band, cases) => {
  test.each(cases)('%s', async (_, details, past) => expect((await scored(details, past)).band).toBe(band));
});

test('the team of a confirmed fraud is not referred where its other work might explain it', async () => {
  const otherWork = many(40, (at) => (at < 3 ? { ...team, incidentType: 'theft' } : { incidentType: 'flood' }));
  expect((await scored(team, [claim({ ...team, ...fraud }), ...otherWork])).band).not.toBe('refer');
});

test('each independent sign adds to the score, and one fact counts once', async () => {
  const score = async (details, past) => (await scored(details, past)).score;
  const one = await score({ address }, [claim({ address })]);
  const late = { incidentOn: '2026-05-10' };
  expect(await score({ address, ...late }, [claim({ address })])).toBe(one + (await score(late, [])));
  expect(await score({ address, phone, payeeAccount }, [claim({ address, phone, payeeAccount })])).toBe(one);
});

test('a cleared case lowers the score, and does not cancel a confirmed one', async () => {
  const past = [claim({ phone, ...fraud })];
  const before = await scored({ phone, ...young }, past);
  const after = await scored({ phone, ...young }, [...past, claim({ phone, decision: 'cleared' })]);
  expect(after.score).toBeLessThan(before.score);
  expect(after.band).toBe('refer');
  expect(after.withoutMemory).toEqual(before.withoutMemory);
});
