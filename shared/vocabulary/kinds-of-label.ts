import { idsOf } from './catalogue';
import { DOCUMENT_KINDS, type DocumentKind } from './document-kinds';

/** Phrases that hold a kind's name without being that kind. */
const OTHER_NAMES =
  'interim bill, provisional bill, running bill, estimate* bill, lab bill, investigation bill, discharge voucher, ' +
  'claim summary, case summary, bill no, bill number, bill date, bill amount, policy no, policy number, claim id, ' +
  'member id, passport size, passport photo, pre auth* approval, pre auth* letter, courier receipt, discharge date, ' +
  'ambulance bill, opd bill, canteen bill, electricity bill, discharge consent, discharge checklist, at discharge, ' +
  'date of discharge, अंतरिम बिल';

const MAX_LABEL_LENGTH = 300;

interface Name {
  kind: DocumentKind | null;
  pattern: RegExp;
  weak: boolean;
}

const compile = (kind: DocumentKind | null, phrases: string): Name[] =>
  phrases.split(', ').map((phrase) => ({
    kind,
    weak: phrase.startsWith('~'),
    pattern: new RegExp(` ${phrase.replace('~', '').replaceAll(' ', ' ?').replaceAll('*', '\\S*')}s?(?= )`, 'g'),
  }));

/** Compiled on first use: the guard loads this file in every frame, and most frames have no upload. */
let compiled: { names: Name[]; anyName: RegExp } | undefined;

function compileAll() {
  const kinds = idsOf(DOCUMENT_KINDS).flatMap((kind) => compile(kind, DOCUMENT_KINDS[kind].called));
  const anyName = new RegExp(` (?:${kinds.map(({ pattern }) => pattern.source.slice(1)).join('|')})`);
  return { names: [...compile(null, OTHER_NAMES), ...kinds], anyName };
}

/** `FinalBill_D/S(2)` becomes ` final bill d s 2 `. */
const wordsOf = (text: string) =>
  ` ${text.slice(0, MAX_LABEL_LENGTH)} `
    .replace(/([a-z])(?=[A-Z])|(\p{L})(?=\d)|(\d)(?=\p{L})/gu, '$& ')
    .toLowerCase()
    .normalize('NFD')
    .replace(/\u093c|['’]s\b/g, '')
    .replace(/[^\p{L}\p{M}\d]+/gu, ' ');

/** The kinds that an upload slot's label or a document-type option asks for, in the order that it names them. */
export function kindsOfLabel(label: string): DocumentKind[] {
  compiled ??= compileAll();
  const words = wordsOf(label);
  // The guard asks about every short text on a page, and nearly none is a document's name.
  if (!compiled.anyName.test(words)) return [];
  const found = compiled.names.flatMap(({ kind, weak, pattern }) =>
    [...words.matchAll(pattern)].map(({ index, 0: text }) => ({ kind, weak, start: index, end: index + text.length })),
  );
  const longest = found.filter(
    ({ start, end }) =>
      !found.some((other) => other.start <= start && other.end >= end && other.end - other.start > end - start),
  );
  const strong = longest.filter(({ weak }) => !weak);
  const named = (strong.length > 0 ? strong : longest).sort((a, b) => a.start - b.start);
  return [...new Set(named.flatMap(({ kind }) => kind ?? []))];
}

/** The kinds that a clerk's file name claims, shorthand included: `D-S.pdf`, `ICP day2.jpg`, `ns1+cbc.pdf`. */
export const kindsOfFileName = (name: string): DocumentKind[] => kindsOfLabel(name.replace(/\.[a-z]{3,4}$/i, ''));
