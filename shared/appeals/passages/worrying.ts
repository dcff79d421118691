import type { Passage } from './passage';

/** The encoder is blind to figures: to it "BP 84/50" and "BP 120/80" say the same. Outside these a value worries. */
const UNWORRYING: [names: string, low: number, high: number][] = [
  ['bp', 96, 180],
  ['map', 65, 130],
  ['pulse|pr|hr', 45, 115],
  ['rr', 8, 28],
  ['spo2|saturation', 92, 100],
  ['fio2', 0, 35],
  ['temp|temperature', 30, 102.5],
  ['gcs', 14, 15],
  ['hb|haemoglobin', 8, 20],
  ['na|sodium', 130, 150],
  ['k|potassium', 3, 5.6],
  ['creat|creatinine', 0, 2],
  ['bilirubin', 0, 3],
  ['lactate', 0, 3],
  ['ph', 7.3, 7.6],
  ['inr', 0, 2],
  ['ef|lvef', 40, 100],
  ['hba1c', 0, 8.5],
  ['bmi', 15, 35],
];
const READINGS = UNWORRYING.map(([names, low, high]) => ({
  reading: new RegExp(`\\b(?:${names})\\b[a-z :=]{0,12}(\\d+(?:\\.\\d+)?)`),
  low,
  high,
}));
const FEW_PLATELETS = /platelets?\D{0,24}\b\d\d?,000/;
const WEAK_MUSCLE = /(?<![\d/])[0-3]\/5(?![\d/])/;
const RANGE = /^(?:([\d.]+) ?- ?|<|below |under |up to )([\d.]+)/;

export function worriesIn({ quote, readOut = quote }: Passage): number {
  const plain = readOut.toLowerCase();
  const outside = READINGS.filter(({ reading, low, high }) => {
    const value = Number(reading.exec(plain)?.[1]);
    return value < low || value > high;
  });
  return outside.length + +FEW_PLATELETS.test(plain) + +WEAK_MUSCLE.test(plain);
}

/** How far a row's results lie outside the range in its last cell, or else from each other, from 0 to 1. */
export function swingOf({ quote }: Passage): number {
  const cells = quote.replaceAll(',', '').split(' | ').slice(1);
  const values = cells.map(Number).filter(Boolean);
  const [, low = 0, high] = RANGE.exec(cells.at(-1) ?? '') ?? [];
  const [least, greatest] = [Math.min(...values), Math.max(0, ...values)];
  const times = high ? Math.max(+low / least, greatest / +high) : Math.sqrt(greatest / least);
  return Math.min(1, Math.log(Math.max(1, times)));
}
