import QuickLRU from 'quick-lru';
import { dot, type Encoder } from './encoder';
import fitted from './fitted-roles.json' with { type: 'json' };
import { electing } from './kinship';
import { type Meaning, ROLES, type Role } from './meaning';

const MAX_REMEMBERED = 5000;

const chancesOf = electing(fitted.examples);
/** A letter is judged again at each keystroke, and all but one of its sentences are the same. */
const vectors = new QuickLRU<string, Float32Array>({ maxSize: MAX_REMEMBERED });
const roles = new WeakMap<Float32Array, Record<Role, number>>();

function meaningFrom(vectorOf: (text: string) => Float32Array | undefined): Meaning {
  return {
    rolesOf(sentence) {
      const vector = vectorOf(sentence);
      if (vector && !roles.has(vector)) {
        const chances = chancesOf(sentence, vector);
        roles.set(vector, Object.fromEntries(ROLES.map((role, at) => [role, chances[at]])) as Record<Role, number>);
      }
      return vector && roles.get(vector);
    },
    likeness(one, other) {
      const [first, second] = [vectorOf(one), vectorOf(other)];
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
    if (!vectors.has(text)) wanted.add(text);
    return vectors.get(text);
  });
  const first = work(meaning);
  if (wanted.size === 0) return first;
  for (const text of wanted) vectors.set(text, await encoder(text));
  return work(meaning);
}
