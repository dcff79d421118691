import type { Identifier } from '../identifier/identifier';
import { labelBeside, textBefore } from '../identifier/labels';
import { countDigits } from '../identifier/number-format';

const LABEL = labelBeside(`polic(?:y|ies), member, member ship, beneficiary, uhid, mrn, (?:tpa|health|e) card, पॉलिसी,
  पालिसी, सदस्य`);
const CODE = /[a-z\d]+(?:[/-][a-z\d]+)*/gi;
const DAY = /^\d{1,4}[/-]\w{1,3}[/-]\d{1,4}$/;
/** Fewer would take the year of "policy 2024". */
const MIN_DIGITS = 5;

/** A policy, member or hospital number after its label. A letter needs these, so `redact` takes them only if asked. */
export const findCoverNumbers = (text: string): Identifier[] =>
  [...text.matchAll(CODE)]
    .filter(({ 0: code }) => countDigits(code) >= MIN_DIGITS && !DAY.test(code))
    .filter(({ index }) => LABEL.test(textBefore(text, index)))
    .map(({ 0: code, index }) => ({ kind: 'policy', start: index, end: index + code.length }));
