import ordinary from '../../../../meaning/ordinary-words.json' with { type: 'json' };
import { rootOf } from './terms';

let roots: Set<string> | undefined;

/** Whether a term's key is outside everyday English, as the names of drugs, tests and operations are. */
export function isRare(key: string): boolean {
  roots ??= new Set(ordinary.split(' ').map(rootOf));
  return !roots.has(key);
}
