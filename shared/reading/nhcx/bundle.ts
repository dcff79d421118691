import { RESOURCES, type Reference, type Resource, type ResourceType } from './fhir';

/** A gateway's log wraps a bundle in a few levels of its own. */
const MAX_DEPTH = 16;

export interface Entry {
  type: unknown;
  /** What a reference may call it. */
  names: unknown[];
  resource: object;
  /** All the entries of its bundle. */
  bundle: Entry[];
}

/** Every resource in a bundle, in a list of bundles, or by itself. */
export function entriesIn(json: unknown): Entry[] {
  const entries: Entry[] = [];
  const visit = (value: unknown, outer: Entry[], url: unknown, depth: number) => {
    if (typeof value !== 'object' || value === null || depth > MAX_DEPTH) return;
    const { resourceType: type, id, fullUrl } = value as Record<string, unknown>;
    const bundle = type === 'Bundle' ? [] : outer;
    if (type) {
      const entry = { type, names: [url, `${type}/${id}`, `#${id}`, `urn:uuid:${id}`], resource: value, bundle };
      entries.push(entry);
      bundle.push(entry);
    }
    for (const inner of Object.values(value)) visit(inner, bundle, fullUrl, depth + 1);
  };
  visit(json, [], undefined, 0);
  return entries;
}

/** Finds what a response refers to. Where it names nothing, a bundle about one claim holds only what is that claim's. */
export function lookUpBeside({ bundle }: Entry) {
  const isAlone = bundle.filter(({ type }) => type === 'ClaimResponse').length === 1;
  return <Type extends ResourceType>(wanted: Type, reference?: Reference): Resource<Type>[] => {
    const ofType = bundle.filter(({ type }) => type === wanted);
    const named = reference?.reference ? ofType.filter(({ names }) => names.includes(reference.reference)) : [];
    const found = named.length > 0 || !isAlone ? named : ofType;
    return found.flatMap(({ resource }) => (RESOURCES[wanted].safeParse(resource).data as Resource<Type>) ?? []);
  };
}
export type LookUp = ReturnType<typeof lookUpBeside>;
