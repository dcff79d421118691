import { describe, expect, test } from 'vitest';
import starterRules from '../../seeds/starter-rules.json' with { type: 'json' };
import { mayBeSamePerson } from '../privacy/same-person';
import { checkPacket } from './check-packet';
import { describeRule } from './describe-rule';
import { packetSchema } from './packet-schema';
import { ruleSchema } from './rule-schema';
import { Rulebook } from './rulebook';

const ON = '2026-08-10';
const starter = new Rulebook(1, ruleSchema.array().parse(starterRules));
const holding = (...kinds) => kinds.map((kind) => ({ kinds: [kind] }));
const saying = (kind, topic, value) => ({ kinds: [kind], facts: [{ topic, value, quote: '', page: 1 }] });
const check = (rulebook, packet) =>
  checkPacket(
    rulebook,
    packetSchema.parse({ payer: 'care_health', diagnosisGroup: 'other', enclosures: [], ...packet }),
    ON,
  );
const rule = (requires, rest = {}) => ({
  id: 'r',
  title: 'R',
  why: '',
  severity: 'block',
  scope: {},
  requires,
  ...rest,
});
const only = (requires) => new Rulebook(7, [ruleSchema.parse(rule(requires))]);

describe('the starter rules', () => {
  test('block a claim without its summary, and list only what blocks as missing', () => {
    const dengue = { diagnosisGroup: 'dengue', enclosures: holding('final_bill') };
    expect(check(starter, dengue)).toMatchObject({ verdict: 'block', missing: ['discharge_summary'] });
  });

  test('only warn once the summary and the bill are there', () => {
    const { verdict, missing } = check(starter, {
      diagnosisGroup: 'dengue',
      enclosures: holding('final_bill', 'discharge_summary'),
    });
    expect(verdict).toBe('warn');
    expect(missing).toContain('ns1_report');
  });

  test.each(['preauth', 'enhancement', 'query_reply', 'appeal'])('never ask a %s for a summary', (stage) => {
    const { verdict, missing } = check(starter, { stage, diagnosisGroup: 'dengue' });
    expect(verdict).not.toBe('block');
    expect(missing).not.toContain('discharge_summary');
  });
});

describe('a rule', () => {
  test('is met by any one of its alternatives', () => {
    const rules = only({ anyOf: ['xray_report', 'imaging_report'] });
    expect(check(rules, { enclosures: holding('imaging_report') }).verdict).toBe('pass');
    expect(check(rules, {}).findings).toMatchObject([{ version: 7, missing: ['xray_report', 'imaging_report'] }]);
  });

  test.each([
    [42, 'pass'],
    [28, 'block'],
    [null, 'block'],
  ])('that asks for six weeks, given %s days, gives %s', (days, verdict) => {
    const rules = only({ measures: [{ measure: 'conservative_trial_days', atLeast: 42 }] });
    const enclosures = days ? [saying('physiotherapy_record', 'conservative_trial_days', days)] : [];
    expect(check(rules, { enclosures }).verdict).toBe(verdict);
  });

  test.each([
    [rule({}), 'must require something'],
    [
      rule({ allOf: ['discharge_summary'] }, { scope: { stages: ['preauth'] } }),
      'cannot be asked for a discharge summary',
    ],
    [rule({ allOf: ['final_bill'] }, { effectiveFrom: '2026-02-01', effectiveUntil: '2026-01-01' }), 'ends before'],
    [rule({ allOf: ['final_bill'] }, { scope: { insurer: 'star_health' } }), 'insurer'],
  ])('is refused when it makes no sense (%#)', (bad, cause) => {
    expect(() => ruleSchema.parse(bad)).toThrow(cause);
  });

  test('reads as a sentence', () => {
    const ns1 = rule({ allOf: ['ns1_report'] }, { scope: { payer: 'star_health', diagnosisGroup: 'dengue' } });
    expect(describeRule(ruleSchema.parse(ns1))).toBe(
      'Block Star Health dengue claims unless they have the NS1 antigen report.',
    );
  });
});

describe('a condition', () => {
  const judged = (scope, packet, dates) => {
    const rules = [ruleSchema.parse(rule({ allOf: ['doctor_certificate'] }, { scope, ...dates }))];
    return check(new Rulebook(1, rules), packet).verdict;
  };
  const high = { measures: [{ measure: 'platelet_count', atLeast: 100_001 }] };
  const counted = (count) => ({ enclosures: [saying('platelet_report', 'platelet_count', count)] });
  const long = { measures: [{ measure: 'stay_hours', atLeast: 121 }] };

  test.each([
    [{ diagnosisGroup: ['dengue', 'malaria'] }, { diagnosisGroup: 'malaria' }, { diagnosisGroup: 'hernia' }],
    [{ exceptDiagnoses: ['maternity'] }, { diagnosisGroup: 'hernia' }, { diagnosisGroup: 'maternity' }],
    [{ claimType: 'cashless' }, { claimType: 'cashless' }, { claimType: 'reimbursement' }],
    [{ minPaise: 501 }, { claimedPaise: 501 }, { claimedPaise: 500 }],
    [{ reason: 'tariff' }, { reasons: ['tariff'] }, { reasons: ['sub_limit'] }],
    [high, counted(150_000), counted(100_000)],
    [
      long,
      { admittedOn: '2026-08-01', dischargedOn: '2026-08-07' },
      { admittedOn: '2026-08-01', dischargedOn: '2026-08-06' },
    ],
  ])('%j blocks when met, passes when not, and warns when the packet does not say', (scope, met, unmet) => {
    const verdicts = [met, unmet, { diagnosisGroup: null }].map((packet) => judged(scope, packet));
    expect(verdicts).toEqual(['block', 'pass', 'warn']);
  });

  test.each([
    ['2026-08-04', 'pass'],
    ['2026-08-05', 'block'],
    [undefined, 'warn'],
  ])('on admissions from 5 August gives, for one on %s, %s', (admittedOn, verdict) => {
    expect(judged({ datedBy: 'admission' }, { admittedOn }, { effectiveFrom: '2026-08-05' })).toBe(verdict);
  });
});

test("the form's own dates show that the payer was told in time", () => {
  const rules = only({ measures: [{ measure: 'intimation_delay_hours', atMost: 48 }] });
  expect(check(rules, { admittedOn: '2026-08-01', intimatedOn: '2026-08-01' }).verdict).toBe('pass');
  expect(check(rules, { admittedOn: '2026-08-01', intimatedOn: '2026-08-04' }).verdict).toBe('block');
});

describe('the further warnings', () => {
  const stay = { admittedOn: '2026-08-01', dischargedOn: '2026-08-05' };
  const warned = (packet) => check(new Rulebook(1, []), { ...stay, ...packet });

  test.each([
    ['discharge-before-admission', { admittedOn: '2026-08-06' }],
    ['short-stay', { stayHours: 19 }],
    ['short-stay', { admittedOn: '2026-08-05' }],
    ['late-intimation', { intimatedOn: '2026-08-04' }],
    ['late-submission', { claimType: 'cashless', admittedOn: '2026-07-20', dischargedOn: '2026-07-25' }],
    ['other-patient', { enclosures: [{ kinds: [], flaws: ['other_patient'] }] }],
    ['dates-differ', { enclosures: [saying('discharge_summary', 'admitted_on', '2026-08-02')] }],
    ['side-differs', { side: 'left', enclosures: [saying('operative_notes', 'side', 'right')] }],
    ['total-differs', { claimedPaise: 5_000_000, enclosures: [saying('final_bill', 'bill_total', 4_500_000)] }],
    [
      'same-file-twice',
      {
        enclosures: [
          { id: 'a', kinds: ['final_bill'] },
          { id: 'a', kinds: ['id_proof'] },
        ],
      },
    ],
    ['already-sent', { alreadySentOn: '2026-08-09' }],
    ['unmasked-aadhaar', { enclosures: [{ kinds: ['id_proof'], flaws: ['unmasked_aadhaar'] }] }],
  ])('%s warns, alone (%#)', (name, packet) => {
    expect(warned(packet)).toMatchObject({ verdict: 'warn', findings: [{ rule: name }] });
  });

  test.each([
    { stayHours: 6, dayCare: true },
    { stayHours: 6, diagnosisGroup: 'cataract' },
    { intimatedOn: '2026-08-02' },
    { side: 'left', enclosures: [saying('operative_notes', 'side', 'left')] },
    { claimedPaise: 4_500_000, enclosures: [saying('pharmacy_bill', 'bill_total', 900_000)] },
  ])('say nothing of a near miss (%#)', (packet) => {
    expect(warned(packet).findings).toEqual([]);
  });

  test.each([
    ['Mrs. Lakshmi Devi', 'DEVI LAXMI', true],
    ['R. Kumar', 'Ramesh Kumar', true],
    ['', 'Ramesh Kumar', true],
    ['Suresh Kumar', 'Ramesh Kumar', false],
    ['R. Kumar', 'Suresh Kumar', false],
    ['K. Venkatesh', 'Venkatesh Reddy', true],
    ['Ravikumar S', 'Ravi Kumar', true],
    ['Ravi Kumar, 44 Y Male', 'Ravi Kumar Sharma', true],
  ])('"%s" and "%s" may be one person: %s', (one, other, same) => {
    expect(mayBeSamePerson(one, other)).toBe(same);
  });
});
