import type { Fact } from '../../documents/facts/fact';
import type { ValueTopic } from '../../documents/facts/topics/topics';

/** The encoder is blind to figures: to it "BP 84/50" and "BP 120/80" say the same. These tell from where one worries. */
const WORRYING: Partial<Record<ValueTopic, { below?: number; above?: number }>> = {
  platelet_count: { below: 100_000 },
  systolic_pressure: { below: 96, above: 179 },
  oxygen_saturation: { below: 93 },
  temperature: { above: 101.9 },
  creatinine: { above: 1.4 },
  sodium: { below: 131 },
  potassium: { below: 3.3, above: 5.5 },
  white_cell_count: { above: 13_000 },
  haematocrit: { above: 47 },
  haemoglobin: { below: 8 },
  crp: { above: 50 },
};

/** How far past its limit a reading lies, as a share of the limit: below 0 for a normal one. */
function excessOf({ topic, value }: Fact): number | undefined {
  const limits = WORRYING[topic as ValueTopic];
  return (
    limits &&
    Math.max(1 - Number(value) / (limits.below ?? Number.MIN_VALUE), Number(value) / (limits.above ?? Infinity) - 1)
  );
}

/** `worst` when a sentence has a reading that none in its paper passes, and `normal` when none of its readings worries. */
export function readingsIn(own: Fact[], ofPaper: Fact[]): 'worst' | 'worrying' | 'normal' | undefined {
  const readings = own.flatMap((fact) =>
    excessOf(fact) === undefined ? [] : { ...fact, excess: excessOf(fact) ?? 0 },
  );
  const worrying = readings.filter(({ excess }) => excess > 0);
  const isWorst = worrying.some(({ topic, excess }) =>
    ofPaper.every((other) => other.topic !== topic || (excessOf(other) ?? 0) <= excess),
  );
  return isWorst ? 'worst' : worrying.length > 0 ? 'worrying' : readings.length > 0 ? 'normal' : undefined;
}
