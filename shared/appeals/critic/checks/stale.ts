import { factOf, type Reading } from '../../../documents/facts/fact';
import { measureOf } from '../../../documents/facts/measure-of';
import { issuerOf } from '../../../history/bulletin';
import { ruleOfBulletin } from '../../../rules/bulletin-rule';
import { checkPacket } from '../../../rules/check-packet';
import type { Packet } from '../../../rules/packet';
import type { Rule } from '../../../rules/rule';
import { Rulebook } from '../../../rules/rulebook';
import { formatDay } from '../../../text/dates';
import { idsOf } from '../../../vocabulary/catalogue';
import { MEASURES, type Measure } from '../../../vocabulary/measures';
import type { Assertions } from '../assertions';
import type { Brief, Finding } from '../review';
import { evidenceOn } from '../tracing/statements/evidence';

/** "Under six weeks" is short of six weeks, and "over 72 hours" is past them. */
const justInside = (reading: Reading): Reading =>
  (reading.bound || reading.fallsShort) && typeof reading.value === 'number'
    ? { ...reading, value: reading.value + (reading.bound === 'above' ? 1 : -1) }
    : reading;

/** A document outranks the draft, and the draft outranks a difference of bare dates. */
function establish(measure: Measure, { values, trace }: Assertions, brief: Brief): number | null {
  const enclosures = brief.enclosures.filter((_, at) => trace.whose[at] === 'this_stay');
  const facts = enclosures.flatMap((enclosure) => enclosure.facts);
  const stated = values.map(justInside);
  const onRecord = [...evidenceOn(measure, enclosures), ...facts.filter(({ topic }) => topic.endsWith('_at'))];
  return measureOf(onRecord, measure) ?? measureOf(stated, measure) ?? measureOf([...facts, ...stated], measure);
}

/** The appeal as a packet for the rules, which take each measure as the critic has established it. */
function packetOf(assertions: Assertions, brief: Brief): Packet {
  const { payer, tpa = null, diagnosisGroup, claimType, claimedPaise = null, reason, enclosures } = brief;
  const facts = idsOf(MEASURES).flatMap((measure) => {
    const value = establish(measure, assertions, brief);
    return value === null ? [] : factOf(measure, value, { quote: '', page: 1 });
  });
  return {
    ...{ payer, tpa, diagnosisGroup, claimType, claimedPaise, stage: 'appeal', reasons: [reason] },
    admittedOn: assertions.trace.admittedOn,
    enclosures: [...enclosures.map(({ kinds }) => ({ kinds, facts: [] })), { kinds: [], facts }],
  };
}

/** What the packet lacks of each bulletin. One with `unknown` may not apply, which the letter cannot show. */
export function shortfallsOf(assertions: Assertions, brief: Brief) {
  const bulletins = brief.allBulletins ?? brief.bulletins;
  if (bulletins.length === 0) return [];
  const rules = bulletins.map((bulletin): Rule => {
    const rule = ruleOfBulletin(bulletin);
    // What a payer asks of a claim, it asks of that claim's appeal, unless the bulletin names its stages.
    return {
      ...rule,
      severity: 'block',
      scope: { ...rule.scope, stages: bulletin.terms?.scope?.stages ?? ['appeal'] },
    };
  });
  return checkPacket(new Rulebook(0, rules), packetOf(assertions, brief), brief.on).findings.flatMap((finding) => {
    const bulletin = bulletins[rules.findIndex(({ id }) => id === finding.rule)];
    if (!bulletin) return [];
    return {
      ...finding,
      message: `${issuerOf(bulletin) || 'The payer'}'s bulletin of ${formatDay(bulletin.effectiveOn)} is not met. ${finding.message}.`,
    };
  });
}

export const checkStale = (assertions: Assertions, brief: Brief): Finding[] =>
  shortfallsOf(assertions, brief)
    .filter(({ unknown }) => !unknown)
    .map(({ message, missing }) => {
      const stated = assertions.values.find(({ topic }) => missing.some((item) => item === topic));
      const isMeasure = missing.some((item) => item in MEASURES);
      const cure = isMeasure
        ? 'State it from a record that meets it, and attach that record. If there is none, ask a supervisor.'
        : 'Attach what the bulletin requires.';
      return { code: 'stale', message, cure, span: stated?.span ?? null, missing };
    });
