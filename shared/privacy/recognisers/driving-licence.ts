import { identifiersMatching, type Recogniser } from '../identifier/identifier';
import { isKept, keepingOf, labelBeside, labelNear, textBefore } from '../identifier/labels';
import { countDigits } from '../identifier/number-format';

/** The state, the office, the year of issue and seven digits: `MH12 20110000417`. */
const SHAPE = /(?<![a-z\d/-])[a-z]{2}[ -]?\d\d ?[a-z]?[ /-]{0,3}(?:19|20)\d\d[ /-]?\d{7}(?![a-z\d])/gi;
/** Older licences follow each state's own fashion, so they are told only by their label. */
const ANY_CODE =
  /(?<![a-z\d]|g\/)(?!no|is)(?:[a-z]{2,5}[ /-]?)?\d[a-z\d]*(?:[/-][a-z\d]+| [a-z]{0,2}\d{4,}(?![/.-]\d\d[/.-]))*/gi;
const MIN_DIGITS = 7;
const IS_DAY = /^\d\d?[/-]\d\d?[/-]\d{4}$/;

const DRIVING = 'driving licen[cs]e, driver(?:.?s)? licen[cs]e, driving lic, (?<!g/)d l, लाइसेंस, लायसन्स, परवाना';
const DRIVING_BESIDE = labelBeside(DRIVING);
const LICENCE_BESIDE = labelBeside('(?<!(?:drug|trade|hospital|pharmacy|irdai?|tpa|fssai) )lic(?:en[cs]e|(?=\\.))');
const LICENCE_NEAR = labelNear(`${DRIVING}, lic(?:en[cs]e)?`);

export const findLicences: Recogniser = (text) => [
  ...identifiersMatching('licence', SHAPE, text).filter(
    ({ start, end }) => LICENCE_NEAR.test(textBefore(text, start)) || !isKept(keepingOf(text, start, end)),
  ),
  ...(LICENCE_NEAR.test(text) ? identifiersMatching('licence', ANY_CODE, text) : []).filter(({ start, end }) => {
    const [code, before] = [text.slice(start, end), textBefore(text, start)];
    if (countDigits(code) < MIN_DIGITS || IS_DAY.test(code)) return false;
    return DRIVING_BESIDE.test(before) || LICENCE_BESIDE.test(before) || /^DL /.test(code);
  }),
];
