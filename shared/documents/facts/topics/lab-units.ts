const VOLUME = /(?:cu?\.? ?mm|[uµμ]l|mcl|micro ?l\w*|mm\^?[3³])\b|mm³/.source;
const PER_VOLUME = `(?: ?cells)? ?(?:/|per) ?(?:${VOLUME})`;
const power = (digit: string, raised: string) => String.raw`(?:[x×*] ?)?10(?:(?:[\^*e]|\*\*)?${digit}|${raised})(?!\d)`;

/** How reports write each unit. The first that fits wins. */
const WRITTEN = {
  lakhs: String.raw`(?:(?:lakhs?|lacs?|l)\b|${power('5', '⁵')})(?:${PER_VOLUME})?`,
  thousands: String.raw`(?:(?:k|thou\w*|haza+r)\b|${power('3', '³')}|[x×] ?1000\b|1000(?= ?/))(?:${PER_VOLUME})?`,
  'billions/L': String.raw`${power('9', '⁹')}(?: ?/ ?l\b)?`,
  millions: String.raw`(?:mill?\w*|${power('6', '⁶')}|${power('12', '¹²')})(?:${PER_VOLUME}| ?/ ?l\b)`,
  cells: PER_VOLUME,
  'g/dL': String.raw`gm?s? ?(?:/ ?dl\b|%)`,
  'g/L': String.raw`gm?/l\b`,
  'mg/dL': String.raw`mgs? ?(?:/ ?dl\b|%)`,
  'mg/L': String.raw`(?:mg/l|[uµμ]g/ml)\b`,
  'mmol/L': String.raw`(?:mmol|meq) ?/ ?l\b`,
  'µmol/L': String.raw`[uµμ]mol/l\b`,
  '%': '%',
  /** Of tests whose values are not kept. */
  other: String.raw`(?:fl|pg|sec\w*|index|ratio|coi|s/co|[a-zµμ]{0,4} ?/ ?(?:[dm]?l|hpf|lpf|hr|hour|mol|g)|ml/min)\b`,
};
export type LabUnit = keyof typeof WRITTEN;

const UNITS = Object.entries(WRITTEN).map(([unit, source]) => ({
  unit: unit as LabUnit,
  pattern: new RegExp(`^ ?(?:${source})`, 'i'),
}));

/** The unit with which a text begins, and how many characters it takes. */
export function leadingUnit(text: string): { unit: LabUnit; length: number } | null {
  for (const { unit, pattern } of UNITS) {
    const length = pattern.exec(text)?.[0].length;
    if (length) return { unit, length };
  }
  return null;
}
