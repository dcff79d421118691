import type { Need, Sentence, Steer } from '../letter/draft';
import { holdsWords } from '../letter/quoting';
import type { Passage } from '../passages/passage';

export interface Steering {
  /** What won before, each with the id of the steer that chose it. */
  first: Map<Passage, string>;
  /** What lost before. */
  barred: Set<Passage>;
  /** The papers that won before, and are not on file. */
  needs: Need[];
}

/** What past appeals say of the passages that one point may quote. */
export function steer(steers: Steer[], among: Passage[]): Steering {
  const steering: Steering = { first: new Map(), barred: new Set(), needs: [] };
  for (const { id, use, about } of steers) {
    const passages = among.filter(({ quote }) => quote === about);
    if (use === 'quote' && passages[0]) steering.first.set(passages[0], id);
    if (use === 'leave_out') for (const passage of passages) steering.barred.add(passage);
    if (use === 'fetch') steering.needs.push({ what: `the ${about}`, from: 'records', lessonId: id });
  }
  for (const passage of steering.first.keys()) steering.barred.delete(passage);
  return steering;
}

/** Whether a sentence that was worked from the papers rests on a passage that lost before. */
export const restsOn = ({ evidence }: Sentence, barred: Set<Passage>): boolean =>
  evidence.some(({ quote }) => [...barred].some((passage) => holdsWords(passage.quote, quote)));
