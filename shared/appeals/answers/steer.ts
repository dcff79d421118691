import { hasWon } from '../../claims/outcome';
import type { Need, Sentence, Steer } from '../letter/draft';
import { holdsWords } from '../letter/quoting';
import type { Passage } from '../passages/passage';

const WINS_TO_PROVE = 3;

export interface Steering {
  /** What won before, each with the id of the steer that chose it. */
  first: Map<Passage, string>;
  /** What lost before. */
  barred: Set<Passage>;
  /** This payer is known to accept `first` and to refuse other evidence, so no guess is quoted beside it. */
  isProven: boolean;
  /** The papers that won before, and are not on file. */
  needs: Need[];
}

/** What past appeals say of the passages that one point may quote. */
export function steer(steers: Steer[], among: Passage[]): Steering {
  const steering = { first: new Map<Passage, string>(), barred: new Set<Passage>(), needs: [] as Need[] };
  for (const { id, use, about } of steers) {
    const passages = among.filter(({ quote }) => quote === about);
    if (use === 'quote' && passages[0]) steering.first.set(passages[0], id);
    if (use === 'leave_out') for (const passage of passages) steering.barred.add(passage);
    if (use === 'fetch') steering.needs.push({ what: `the ${about}`, from: 'records', lessonId: id });
  }
  for (const passage of steering.first.keys()) steering.barred.delete(passage);
  const quoted = steers.filter(({ id }) => [...steering.first.values()].includes(id));
  const wins = new Set(quoted.flatMap(({ lessons }) => lessons.filter(hasWon)));
  return { ...steering, isProven: wins.size >= WINS_TO_PROVE && steering.barred.size > 0 };
}

/** Whether a sentence that was worked from the papers rests on a passage that lost before. */
export const restsOn = ({ evidence }: Sentence, barred: Set<Passage>): boolean =>
  evidence.some(({ quote }) => [...barred].some((passage) => holdsWords(passage.quote, quote)));
