import { sentencesOf } from '../../text/sentences';
import { findDiagnosisGroup } from '../../vocabulary/diagnoses';
import type { FiledClaim } from './filed-claim';
import { isBlank, setOf, wordsOf } from './words';

/** The ledger holds hashes of kinds cut to this length, so a true stemmer would part new claims from stored ones. */
const KEY_LETTERS = 6;
const FILLERS = setOf('a an the of to in on at by for with and case claim acute');
const MIN_SHARE_OF_PARTS = 0.5;

const PARTS = Object.entries({
  bumper: /bumper/,
  bonnet: /bonnet|\bhood/,
  boot: /\bboot|dick(?:y|ey|ie)|tail ?gate|trunk/,
  door: /\bdoor/,
  fender: /fender|mud ?guard|quarter panel|\bwing\b(?! mirror)/,
  windscreen: /wind ?(?:screen|shield)/,
  headlamp: /head ?(?:lamp|light)/,
  taillamp: /tail ?(?:lamp|light)/,
  mirror: /mirror|orvm/,
  grille: /grill/,
  radiator: /radiator|condenser/,
  roof: /\broof/,
  engine: /engine|hydrostatic/,
  wheel: /\bwheels?\b|\btyre|\balloy|suspension|\baxle/,
  underbody: /under ?(?:body|carriage)|\bsump/,
});
/** Opposite sides of a vehicle. */
const SIDES = [
  [/\bfront/, /\brear|\bback\b|behind/],
  [/\bleft|\blhs?\b/, /\bright|\brhs?\b/],
] as const;

/** The first that fits wins, so a cause comes before the place of the damage. */
const MOTOR_KINDS = Object.entries({
  theft: /theft|stole|burglar/,
  fire: /\bfire|burn|short.?circuit/,
  flood: /flood|water|hydrostatic|inundat|submer/,
  animal: /animal|cattle|\bcows?\b|\bdogs?\b|buffalo|nilgai/,
  vandalism: /vandal|malicious|\briot/,
  falling_object: /\btree|falling|\bhail/,
  rollover: /roll.?over|overturn|toppl/,
  parked: /\bpark(?:ed|ing)/,
  glass: /glass|wind ?(?:screen|shield)/,
  rear: /\brear|behind|\bback\b/,
  front: /\bfront|head.?on/,
  side: /\bside|t.?bone|lateral/,
});

function knownKindOf(text: string, line: FiledClaim['line']): string | undefined {
  const group = line === 'motor' ? null : findDiagnosisGroup(text);
  if (group && group !== 'other') return group;
  return line === 'health' ? undefined : MOTOR_KINDS.find(([, words]) => words.test(text.toLowerCase()))?.[0];
}

/**
 * "Typhoid" and "enteric fever" are one kind, as are "hit from behind" and "rear-end collision". A kind that is not known
 * goes by its words in any order, and the story stands in for one that is not given.
 */
export function kindOf({ line, incidentType, narrative }: Pick<FiledClaim, 'line' | 'incidentType' | 'narrative'>) {
  if (!incidentType || isBlank(incidentType)) return knownKindOf(narrative ?? '', line) ?? null;
  const keys = wordsOf(incidentType)
    .filter((word) => !FILLERS.has(word))
    .map((word) => word.replace(/(?<=...)s$/, '').slice(0, KEY_LETTERS));
  return knownKindOf(incidentType.replaceAll('_', ' '), line) ?? [...new Set(keys)].sort().join(' ');
}

/** The clauses that name a damaged part, so that "the car in front braked" puts no damage at the front. */
function damageOf({ incidentType, narrative }: FiledClaim) {
  const clauses = [incidentType, narrative]
    .flatMap((told) => told?.toLowerCase().split(';') ?? [])
    .flatMap(sentencesOf);
  const text = clauses.filter((clause) => PARTS.some(([, words]) => words.test(clause))).join('. ');
  return {
    parts: PARTS.filter(([, words]) => words.test(text)).map(([part]) => part),
    sides: SIDES.map(([one, other]) => +one.test(text) - +other.test(text)),
  };
}

/** By the parts and sides named; where either claim names none, by the kind of incident or the story. */
export function isSameDamage(one: FiledClaim, other: FiledClaim): boolean {
  const [a, b] = [damageOf(one), damageOf(other)];
  if (a.parts.length === 0 || b.parts.length === 0)
    return (['kind', 'narrative'] as const).some((mark) => one.marks[mark] && one.marks[mark] === other.marks[mark]);
  if (a.sides.some((side, axis) => side * (b.sides[axis] ?? 0) < 0)) return false;
  const shared = a.parts.filter((part) => b.parts.includes(part)).length;
  return shared >= Math.min(a.parts.length, b.parts.length) * MIN_SHARE_OF_PARTS;
}
