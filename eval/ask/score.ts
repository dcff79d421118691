import { understand } from '@shared/ask/understand';
import { toRupees } from '@shared/text/rupees';
import * as z from 'zod';
import { readJsonLines } from '../../backend/platform/json-lines';

const labelled = z.looseObject({ text: z.string(), intent: z.string() });
const CHANGES = ['mark_sent', 'record_outcome'];

/** A request is right when its intent and all that its label states are. A change must also add nothing of its own. */
export async function scoreAsk(file: string) {
  const cases = await readJsonLines(file, labelled);
  const misses = cases.flatMap(({ text, ...label }) => {
    const { recoveredPaise, ...request } = { recoveredPaise: undefined, ...understand(text) };
    const got: Record<string, unknown> = { ...request, recoveredAmount: recoveredPaise && toRupees(recoveredPaise) };
    const isChange = CHANGES.includes(request.intent);
    const keys = Object.keys(isChange ? { ...label, ...got } : label);
    // A loss recovers nothing, whether or not anyone says so.
    const isRight = keys.every((key) => (got[key] || undefined) === (label[key] || undefined));
    return isRight ? [] : [{ text, label, got, isChange }];
  });
  return { cases: cases.length, misses, wrongChanges: misses.filter(({ isChange }) => isChange).length };
}
