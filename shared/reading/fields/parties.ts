import { findPayers, type Payer } from '../../vocabulary/payers';
import { findTpas, type Tpa } from '../../vocabulary/tpas';
import type { Entry } from '../entries/entry';
import { isBlank } from '../entries/values';
import { type Found, firstOf, under } from './finding';

/** A page that names this many companies is listing its partners. */
const PARTNER_LIST = 3;
const FORMER_INSURER = /\b(?:ported|migrated|previous(?:ly)?|earlier|other insurer)\b[^.]*/gi;

const NAMING_FIELDS: Entry['field'][] = [null, 'subject', 'diagnosis', 'reason', 'status', 'claimType', 'policyNumber'];
const NAMING_ZONES = [['brand', 'heading'], ['body'], ['menu']];

/** The company that the words around a claim name: in the title or logo first, then the text, then the menus. */
function named<Id>(entries: Entry[], search: (text: string) => readonly Id[]): Found<Id> {
  const naming = entries.filter(({ field }) => NAMING_FIELDS.includes(field));
  for (const zones of NAMING_ZONES) {
    const mentions: { value: Id; entry: Entry }[] = [];
    for (const entry of naming.filter(({ zone }) => zones.includes(zone)))
      for (const value of search(entry.text.replace(FORMER_INSURER, ''))) mentions.push({ value, entry });
    if (!mentions[0]) continue;
    const { size } = new Set(mentions.map(({ value }) => value));
    if (size < PARTNER_LIST) return { ...mentions[0], sure: size === 1 };
  }
  return null;
}

export interface Parties {
  payer: Found<Payer>;
  tpa: Found<Tpa>;
}

/** The insurer and TPA that some entries name. `around` is what the rest of a list page names. */
export function findParties(entries: Entry[], around?: Parties): Parties {
  const [payers, tpas] = [under(entries, 'payer'), under(entries, 'tpa')];
  // An insurer that handles its own claims is put in the TPA's column.
  const payer = firstOf([...payers, ...tpas], (text) => findPayers(text)[0] ?? null);
  const tpa = firstOf([...tpas, ...payers], (text) => findTpas(text)[0] ?? null);
  const unknownPayer = payers.some(({ text, column }) => column && !isBlank(text));
  const noTpa = tpas.some(({ text, column }) => column || /in[ -]?house|self|direct|none/i.test(text));
  return {
    payer: payer ?? (unknownPayer ? null : (named(entries, findPayers) ?? around?.payer ?? null)),
    tpa: tpa ?? (noTpa ? null : (named(entries, findTpas) ?? around?.tpa ?? null)),
  };
}
