import { mayBeSamePerson } from '../../privacy/same-person';

export interface Named {
  /** Whom the page names as its patient. */
  patient: string | null;
}

/** Words for a page that names another patient than most of the pages do, or `null`. */
export function strangerOn({ patient }: Named, pages: Named[]): string | null {
  const names = pages.flatMap((page) => page.patient ?? []);
  const countOf = (name: string) => names.filter((other) => other === name).length;
  const [usual] = [...new Set(names)].sort((one, other) => countOf(other) - countOf(one));
  return patient && usual && !mayBeSamePerson(patient, usual) ? `names ${patient}, not ${usual}` : null;
}
