export type Catalogue = Record<string, { name: string }>;

/** The ids of a catalogue such as `PAYERS`, typed so that `z.enum` accepts them. */
export const idsOf = <Id extends string>(catalogue: Record<Id, unknown>) => Object.keys(catalogue) as [Id, ...Id[]];
