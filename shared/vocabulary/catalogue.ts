export type Catalogue = Record<string, { name: string }>;

/** The ids of a catalogue such as `PAYERS`, typed so that `z.enum` accepts them. */
export const idsOf = <Id extends string>(catalogue: Record<Id, unknown>) => Object.keys(catalogue) as [Id, ...Id[]];

/** The entries of a catalogue whose pattern in this field a text meets. */
export const idsMatching = <Id extends string, Field extends string>(
  catalogue: Record<Id, Partial<Record<NoInfer<Field>, RegExp>>>,
  field: Field,
  text: string,
): Id[] => idsOf(catalogue).filter((id) => catalogue[id][field]?.test(text));
