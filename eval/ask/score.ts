import { isDeepStrictEqual } from 'node:util';
import { understand } from '@shared/ask/understand';
import { toRupees } from '@shared/text/rupees';
import * as z from 'zod';
import { readJsonLines } from '../../backend/platform/json-lines';

const labelled = z.looseObject({ text: z.string(), intent: z.string() });
const DESK = { today: '2026-12-31', me: 'me', staff: [{ id: 'asha', name: 'Asha Rao' }] };
const CHANGES = ['mark_sent', 'record_outcome'];

/** A request is right when its intent and all that its label states are. A change must also add nothing of its own. */
export async function scoreAsk(file: string) {
  const cases = await readJsonLines(file, labelled);
  const misses = cases.flatMap(({ text, ...label }) => {
    const { recoveredPaise, ...request } = { recoveredPaise: undefined, ...understand(text, DESK) };
    const got: Record<string, unknown> = { ...request, recoveredAmount: recoveredPaise && toRupees(recoveredPaise) };
    if (request.unused.length > 0) got.intent = 'cannot';
    const isChange = CHANGES.includes(String(got.intent));
    const keys = Object.keys(isChange ? { ...label, result: 0, claimNumber: 0, recoveredAmount: 0 } : label);
    // A loss recovers nothing, whether or not anyone says so.
    const isRight = keys.every((key) => isDeepStrictEqual(got[key] || undefined, label[key] || undefined));
    return isRight ? [] : [{ text, label, got, isChange }];
  });
  return { cases: cases.length, misses, wrongChanges: misses.filter(({ isChange }) => isChange).length };
}
