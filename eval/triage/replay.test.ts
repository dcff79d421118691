import { createServer, request } from 'node:http';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { tallyPackets } from '../../backend/desk/replay/denial-results';
import { denialsReport } from '../../backend/desk/replay/denials-report';
import { replayDenialHistory } from '../../backend/desk/replay/replay-denials';
import { replayClaims } from '../../backend/triage/replay';
import { triageReport } from '../../backend/triage/triage-report';
import { rocAuc } from '../../shared/triage/results';
import { generateClaims } from './generate-claims';
import { generateHistory } from './generate-history';

const CUT = '2026-06-01';
const LEDGER_ALONE = { dataFolder: '.', mode: 'off' };
const scores = async (lines) =>
  (await replayClaims(lines, LEDGER_ALONE)).replayed.map(({ line, ...assessment }) => ({
    on: line.intimatedOn,
    ...assessment,
  }));
const beforeCut = (all) => all.filter(({ on }) => on < CUT);

describe('the fraud replay', () => {
  const lines = generateClaims(1, 0).filter(({ truth }, at) => truth === 'fraud' || at % 4 === 0);
  let whole;
  beforeAll(async () => {
    whole = await scores(lines);
  });

  test('cutting off the future changes no earlier score', async () => {
    const past = lines
      .filter(({ intimatedOn }) => intimatedOn < CUT)
      .map((line) => ({ ...line, verdict: line.verdict.closedOn < CUT ? line.verdict : null }));
    expect(beforeCut(whole).some(({ withMemory }) => withMemory.band === 'refer')).toBe(true);
    expect(await scores(past)).toEqual(beforeCut(whole));
  });

  test('flipping every label and every later verdict changes no earlier score', async () => {
    const flip = (verdict) => ({ ...verdict, decision: verdict.decision === 'fraud' ? 'cleared' : 'fraud' });
    const flipped = await scores(
      lines.map(({ truth, verdict, ...line }) => ({
        ...{ ...line, truth: truth === 'fraud' ? 'genuine' : 'fraud', ring: 'all' },
        verdict: verdict.closedOn < CUT ? verdict : flip(verdict),
      })),
    );
    expect(beforeCut(flipped)).toEqual(beforeCut(whole));
    expect(flipped).not.toEqual(whole);
  });
});

const onPhone = (claimNumber, intimatedOn, name, more = {}) => ({
  claimNumber,
  intimatedOn,
  claimant: { name, phone: '9848022338' },
  ...more,
});

test('a verdict counts from its closing day, whatever the order of the file', async () => {
  const found = await scores([
    onPhone('C', '2026-07-20', 'Uday Rao'),
    onPhone('B', '2026-07-19', 'Vikram Joshi'),
    onPhone('A', '2026-07-02', 'Asha Nair', { verdict: { decision: 'fraud', closedOn: '2026-07-20' } }),
  ]);
  expect(found.map(({ withMemory }) => withMemory.band)).toEqual(['fast_track', 'review', 'refer']);
});

test("the report names every miss, loads nothing, and keeps a claim's text as text", async () => {
  const missed = onPhone('<script>alert(1)</script>', '2026-07-02', 'Asha Nair', { truth: 'fraud', ring: '<b>' });
  const report = triageReport('a.jsonl', await replayClaims([missed], LEDGER_ALONE));
  expect(report).toContain('&#60;script&#62;alert(1)');
  expect(report).not.toMatch(/<script|<b>|src=|href=|NaN|Asha|9848022338/);
});

test('ROC AUC counts a tie as half', () => expect(rocAuc([9, 5], [5, 1])).toBe(0.875));

describe.skipIf(!process.env.HINDSIGHT_URL)('with Hindsight', () => {
  const told = [
    ['My car was parked outside the temple at night and a tempo reversed into it, breaking the rear bumper.', 'fraud'],
    ['Admitted with high fever and low platelets, and treated for dengue.', 'approved'],
    [
      'At night, while my car was parked outside the temple, a tempo backed into it and broke the rear bumper.',
      'approved',
    ],
  ].map(([narrative, decision], at) => ({
    ...{ claimNumber: `S-${at}`, intimatedOn: `2026-0${at + 1}-01`, narrative },
    verdict: { decision, closedOn: `2026-0${at + 1}-15` },
  }));

  test('a story is known again in other words', async () => {
    const { memory, replayed } = await replayClaims(told, { dataFolder: '.', mode: 'attach' });
    expect(memory).toBe('hindsight');
    expect(replayed.map(({ links }) => links)).toMatchObject([
      [],
      [],
      [{ claimNumber: 'S-0', by: 'narrative', strength: 'weak' }],
    ]);
  }, 60_000);

  test('a run that loses Hindsight halfway fails', async () => {
    let isCut = false;
    const relay = createServer((asked, answer) => {
      if (isCut) return asked.destroy();
      const { method, headers } = asked;
      asked.pipe(
        request(new URL(asked.url, process.env.HINDSIGHT_URL), { method, headers }, (reply) =>
          reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
        ),
      );
    });
    await new Promise((listening) => relay.listen(0, '127.0.0.1', listening));
    onTestFinished(() => relay.close().closeAllConnections());
    const env = { ...process.env, HINDSIGHT_URL: `http://127.0.0.1:${relay.address().port}` };
    const run = replayClaims(told, { dataFolder: '.', mode: 'attach', env, onProgress: () => (isCut = true) });
    await expect(run).rejects.toThrow('Hindsight stopped answering at 1 Feb 2026');
  }, 60_000);
});

describe('the denial replay', () => {
  const history = generateHistory(1, 250);
  const replay = replayDenialHistory(history);
  const blocks = ({ packets }) =>
    packets.filter(({ line }) => line.decidedOn <= CUT).map(({ withMemory }) => withMemory);

  test('memory catches denials that the starter rules let through', () => {
    const { withMemory, withoutMemory } = tallyPackets(replay.packets);
    expect(withMemory.caught).toBeGreaterThan(withoutMemory.caught * 3);
    expect(withMemory.heldUp).toBeLessThan(withMemory.caught / 3);
    expect(denialsReport('history', replay)).toContain(replay.learned[0].patch.rule.title);
  });

  test('no decision of that day or later changes a check', () => {
    const flipped = history.map((line) =>
      line.decidedOn >= CUT ? { ...line, result: line.result === 'rejected' ? 'overturned' : 'rejected' } : line,
    );
    const past = history.filter((line) => (line.decidedOn ?? line.effectiveOn) <= CUT);
    expect(blocks(replayDenialHistory(flipped))).toEqual(blocks(replay));
    expect(blocks(replayDenialHistory(past))).toEqual(blocks(replay));
  });
});
