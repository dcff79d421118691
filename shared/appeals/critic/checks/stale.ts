import type { Reading } from '../../../documents/facts/fact';
import { measureOf } from '../../../documents/facts/measure-of';
import { type Bulletin, governs } from '../../../history/bulletin';
import { formatDay } from '../../../text/dates';
import { DOCUMENT_KINDS } from '../../../vocabulary/document-kinds';
import { type Bound, describeBound, formatMeasure, type Measure, meets } from '../../../vocabulary/measures';
import { PAYERS } from '../../../vocabulary/payers';
import type { Assertions } from '../assertions';
import type { Brief, Finding } from '../review';
import { evidenceOn } from './evidence';

/** "Under six weeks" is short of six weeks, and "over 72 hours" is past them. */
const justInside = (reading: Reading): Reading =>
  (reading.bound || reading.fallsShort) && typeof reading.value === 'number'
    ? { ...reading, value: reading.value + (reading.bound === 'above' ? 1 : -1) }
    : reading;

/** A document outranks the draft, and the draft outranks a difference of bare dates. */
function establish(measure: Measure, { values }: Assertions, { enclosures }: Brief): number | null {
  const facts = enclosures.flatMap((enclosure) => enclosure.facts);
  const stated = values.map(justInside);
  const onRecord = [...evidenceOn(measure, enclosures), ...facts.filter(({ topic }) => topic.endsWith('_at'))];
  return measureOf(onRecord, measure) ?? measureOf(stated, measure) ?? measureOf([...facts, ...stated], measure);
}

/** A later bulletin of the same scope replaces an earlier one's bound on the same measure. */
const isReplaced = (bulletin: Bulletin, bound: Bound, inForce: Bulletin[]) =>
  inForce.some(
    (later) =>
      later.effectiveOn > bulletin.effectiveOn &&
      later.reason === bulletin.reason &&
      later.diagnosisGroup === bulletin.diagnosisGroup &&
      later.requires.measures.some(({ measure }) => measure === bound.measure),
  );

export function checkStale(assertions: Assertions, brief: Brief): Finding[] {
  const inForce = brief.bulletins.filter((bulletin) => governs(bulletin, brief, brief.on));
  const held = new Set(brief.enclosures.flatMap(({ kinds }) => kinds));
  return inForce.flatMap((bulletin) => {
    const since = `Since ${formatDay(bulletin.effectiveOn)}, ${PAYERS[brief.payer].name} requires`;
    const shortfalls = bulletin.requires.measures.flatMap((bound): Finding[] => {
      const value = establish(bound.measure, assertions, brief);
      if (isReplaced(bulletin, bound, inForce) || (value !== null && meets(value, bound))) return [];
      const stated = assertions.values.filter(({ topic }) => topic === bound.measure);
      const found =
        value === null
          ? 'Neither the draft nor a document gives it'
          : `This case has ${formatMeasure(bound.measure, value)}`;
      return [
        {
          code: 'stale',
          message: `${since} a ${describeBound(bound)}. ${found}.`,
          cure:
            value === null
              ? 'State it from the record, and attach that record.'
              : 'Attach a record that meets it, if there is one. Otherwise ask a supervisor.',
          span: (stated.find((reading) => reading.value === value) ?? stated[0])?.span ?? null,
          missing: [bound.measure],
        },
      ];
    });
    const absent = bulletin.requires.documents.filter((kind) => !held.has(kind));
    return shortfalls.concat(
      absent.map((kind) => ({
        code: 'stale',
        message: `${since} a document that the packet lacks: ${DOCUMENT_KINDS[kind].name}.`,
        cure: `Attach what the bulletin requires: ${DOCUMENT_KINDS[kind].name}.`,
        span: null,
        missing: [kind],
      })),
    );
  });
}
