import type { Identifier } from '../identifier/identifier';
import { anyWordOf, textBefore } from '../identifier/labels';
import { type Expecting, isPlace, nameAt } from './name-at';
import { INDIAN_NAME, INDIAN_OTHERS, INDIAN_PEOPLE, INDIAN_TITLES, OTHERS, PEOPLE, PLAIN_TITLES } from './name-words';

/** How far into a value of several parts its name is looked for. */
const VALUE_REACH = 100;

const either = (words: string) => `(?:${words.split(/,\s+/).join('|')})`;
const PERSON = either(PEOPLE).replaceAll(' holder', ' ?holder');
const INDIAN_PERSON = `${either(INDIAN_PEOPLE)}[\\p{L}\\p{M}]{0,8}`;
const NAME = `(?<![\\p{L}\\p{M}])(?:(?:sur)?names?|naam|${either(INDIAN_NAME)})(?![\\p{L}\\p{M}])`;
const MARK = `["']?[ \\t]*[:=>|-]{1,3}\\s{0,40}["'*]{0,2}`;

/** `(as on the Aadhaar card)`. */
const ASIDE = '(?: ?\\([a-z ]{1,30}\\)| as (?:per|on|in) (?:the )?[a-z]+(?: card)?| in (?:full|block letters))?';

/** `Patient name`, `Name of the insured`: whatever follows is a name, in any case and with or without a colon. */
const NAME_LABEL = [
  `${PERSON}(?:['’]?s)?[ ._/-]{0,3}(?:full |first |last |sur)?(?:name|nm|ka naa?m)d?`,
  `name[ _]{1,3}of[ _]{1,3}(?:the )?${PERSON}(?: ?/ ?${PERSON})?`,
  `${INDIAN_PERSON} ?(?:\\S{1,4} ){0,2}${either(INDIAN_NAME)}`,
].join('|');

const DETAIL = '(?:age|sex|gender|relation(?:ship)?|address|code|id|uhid)';

const LEADS: [Expecting, RegExp][] = [
  ['any', new RegExp(`(?<![a-z])(?:${NAME_LABEL})(?![a-z])${ASIDE}\\.?(?:${MARK}| +(?:is |was )?|[\\t_(])`, 'giu')],
  ['any', new RegExp(`(?<![a-z])${PERSON}["']? ?[:=] *["']?|${INDIAN_PERSON}${MARK}`, 'giu')],
  // `s/o` is also `suggestive of`, and `w/o` is `without`.
  ['any', /(?<![a-z/]|(?:usg|ct|mri|ray|ecg|echo|findings?|features|bill|report) )[sdw]\/o(?![a-z])\.?:? */gi],
  ['any', new RegExp(`(?<![a-z])(?:${NAME_LABEL})(?:(?: ?[/&] ?| and )${DETAIL}){1,3}[ |]+`, 'giu')],
  ['any', new RegExp(`(?:^|[:;,.\\n] ?)${either(INDIAN_NAME)} `, 'gu')],
  ['capitalised', new RegExp(`(?<![a-z])${PERSON}\\.?${MARK}`, 'giu')],
  ['full', new RegExp(`(?<![a-z])(?:${PERSON}(?:[.,]? +(?:is )?|_| ?\\()|(?:baby|late|km\\.) )`, 'gi')],
];

const TITLE = new RegExp(`(?<![\\p{L}\\p{M}])${either(`${PLAIN_TITLES}, ${INDIAN_TITLES}, baby`)}[.: ]`, 'giu');
/** `MR` is also a leaking valve, and `MS` a narrow one, a degree and a unit. */
const NO_TITLE_AFTER = /(?:\d ?|(?:mild|moderate|severe|trivial|trace|no|mbbs|dr\.? [a-z. ]{2,30}),? )$/i;

/** A title is a label too, in any case. */
function afterTitles(text: string): Identifier[] {
  return [...text.matchAll(TITLE)].flatMap(({ index, 0: title }) => {
    const isSure = !/^(?:MR |MS.|ms.|[Mm]aster |[Bb]aby |miss )$/.test(title);
    const name = nameAt(
      text,
      index,
      /^(?:baby|adv|col)/i.test(title) && !/ of|\//i.test(title) ? 'capitalised' : 'any',
    );
    if (!name || name.end <= index + title.length || isPlace(text, name)) return [];
    const isWhole = /\p{L}[ .]+\p{L}/u.test(text.slice(index + title.length, name.end));
    const isCapitalised = /^\p{Lu}/u.test(text.slice(index + title.length, name.end).trim());
    return isSure || (isWhole && isCapitalised) || !NO_TITLE_AFTER.test(textBefore(text, index)) ? name : [];
  });
}

const LABEL_END = /[:=][ \t:=>*"'-]{0,40}|(?<=[^\d\s]) ?(?:- |\t)[ \t]{0,40}/g;
/** Where the field before this one ends. */
const FIELD_END = /[\d\n:=;|█]|(?<=name) - |[ \t]{2}(?=\S)|\t(?=\S)|,(?! ?(?:age|sex|relation))/i;
const AND = /[/&+,]|\band\b/i;
const IS_NAME = new RegExp(NAME, 'iu');
const IS_PERSON = new RegExp(`${anyWordOf(PEOPLE, 's?')}|${INDIAN_PERSON}`, 'iu');
const IS_OTHER = new RegExp(`${anyWordOf(OTHERS, 's?')}|${either(INDIAN_OTHERS)}`, 'iu');
/** `Name`, `Full name`, `Name as per PAN`, and any name in an Indian script. `Package name` is not bare. */
const IS_BARE = new RegExp(
  `^[^a-z]*(?:(?:full|first|last|given|middle|his|her) )?${NAME}|${either(INDIAN_NAME)}`,
  'iu',
);
const IS_DETAIL = new RegExp(
  anyWordOf('id, no, number, code, age, type, status, share, address, mismatch, remarks?'),
  'i',
);
const NEXT_PART = /(?:[/&,|(]| - | and |(?<=\d)[ -]) */g;

const IS_ONLY_PERSON = new RegExp(`^ *${PERSON} *$`, 'i');

/** `Patient / Age` heads a value, and `Patient / attendant informed` does not. */
const isHeading = (part: string) => /^ *\S+(?: (?:id|no|code|holder)\.?)? *$/i.test(part);

const namesSomeone = (part: string) =>
  IS_PERSON.test(part) ? IS_NAME.test(part) || !IS_DETAIL.test(part) : IS_BARE.test(part) && !IS_OTHER.test(part);

/** Reads a field's whole label, so that its words may come in any order: `UHID / Name of patient & age: 12 / Asha, 40`. */
function inFields(text: string): Identifier[] {
  if (!IS_NAME.test(text) && !IS_PERSON.test(text)) return [];
  return [...text.matchAll(LABEL_END)].flatMap(({ index, 0: mark }) => {
    const before = textBefore(text, index);
    const field = before.split(FIELD_END).at(-1) ?? '';
    // In `Status: Approved Name:` the first word is the value of the field before.
    const label =
      before.endsWith(`:${field}`) && !IS_OTHER.test(field) ? field.replace(/^ *[a-z]+ (?=name *$)/i, '') : field;
    const parts = label.split(AND);
    if (
      !IS_NAME.test(label) &&
      !(parts.length > 1 && parts.some((part) => IS_ONLY_PERSON.test(part)) && parts.every(isHeading))
    )
      return [];
    // In `Name and address of the hospital` the last part says whose name it is.
    if (!IS_PERSON.test(label) && IS_OTHER.test(label) && !/\bname ?\/ ?(?!.*\bname)/i.test(label)) return [];
    const wanted = parts.map(namesSomeone);
    return wanted.includes(true) ? namesInValue(text, index + mark.length, wanted) : [];
  });
}

/** `wanted` says which parts of the label name a person. */
function namesInValue(text: string, start: number, wanted: boolean[]): Identifier[] {
  const value = text.slice(start, start + VALUE_REACH).split(/[\n:;█]/)[0] ?? '';
  const names: Identifier[] = [];
  let left = wanted.filter(Boolean).length;
  const later = wanted.length > 1 ? value.matchAll(NEXT_PART) : [];
  for (const { index, 0: joint } of [{ index: 0, 0: '' }, ...later]) {
    const at = start + index + joint.length;
    const last = names.at(-1);
    if (left === 0 || (last && at < last.end)) continue;
    // A second name stands right after the first, and a first part that is a name needs no search.
    if (index > 0 && (last ? start + index > last.end + 1 || /[,(]/.test(joint) : wanted[0])) break;
    const name = nameAt(text, at, 'any');
    if (!name || (!wanted[0] && name.end - at < 3) || (wanted.length > 1 && isPlace(text, name))) continue;
    names.push(name);
    left--;
  }
  return names;
}

function afterLeads(text: string): Identifier[] {
  return LEADS.flatMap(([expecting, pattern]) =>
    [...text.matchAll(pattern)].flatMap(({ index, 0: lead }) => {
      const name = nameAt(text, index + lead.length, expecting);
      return name && (expecting === 'any' || !isPlace(text, name)) ? name : [];
    }),
  );
}

/** A name that follows a label or a title. Doctors, hospitals and insurers keep theirs. */
export const findLabelledNames = (text: string): Identifier[] => [
  ...afterLeads(text),
  ...inFields(text),
  ...afterTitles(text),
];
