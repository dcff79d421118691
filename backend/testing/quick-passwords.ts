import { afterAll, beforeAll } from 'vitest';
import { COST } from '../platform/people/passwords';

/** For a file that signs in many times. The tests of stored ledgers still check passwords at their real cost. */
export function quickPasswords() {
  const real = { ...COST };
  beforeAll(() => void Object.assign(COST, { N: 2 ** 10, p: 1 }));
  afterAll(() => void Object.assign(COST, real));
}
