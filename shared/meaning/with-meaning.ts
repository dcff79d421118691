import { dot, type Encoder } from './encoder';
import fitted from './fitted-roles.json' with { type: 'json' };
import { electing } from './kinship';
import { type Meaning, ROLES, type Role } from './meaning';

import { knownVectorOf, vectorOf } from './vectors';

const chancesOf = electing(fitted.examples);
const roles = new WeakMap<Float32Array, Record<Role, number>>();

function meaningFrom(lookUp: (text: string) => Float32Array | undefined): Meaning {
  return {
    rolesOf(sentence) {
      const vector = lookUp(sentence);
      if (vector && !roles.has(vector)) {
        const chances = chancesOf(sentence, vector);
        roles.set(vector, Object.fromEntries(ROLES.map((role, at) => [role, chances[at]])) as Record<Role, number>);
      }
      return vector && roles.get(vector);
    },
    likeness(one, other) {
      const [first, second] = [lookUp(one), lookUp(other)];
      return first && second && dot(first, second);
    },
  };
}

/**
 * Does some work that asks about meaning, encodes what it asked about, and does it again. Only those few sentences are
 * encoded, and the work itself need not wait on anything.
 */
export async function withMeaning<Value>(encoder: Encoder, work: (meaning: Meaning) => Value): Promise<Value> {
  const wanted = new Set<string>();
  const meaning = meaningFrom((text) => {
    const vector = knownVectorOf(text);
    if (!vector) wanted.add(text);
    return vector;
  });
  const first = work(meaning);
  if (wanted.size === 0) return first;
  for (const text of wanted) await vectorOf(text, encoder);
  return work(meaning);
}
