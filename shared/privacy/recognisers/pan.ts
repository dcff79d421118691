import { codeRecogniser } from '../identifier/find-code';

const GAP = '[ ._-]{0,3}';

/** The tax id: five letters, four digits, a letter. `Tab PAN 40` is an antacid, and a GSTIN is a company's. */
export const findPans = codeRecogniser({
  kind: 'pan',
  labels: 'pan, pancard, permanent account, पैन',
  shape: new RegExp(
    [
      '(?<!\\d)[A-Za-z]{5}\\d{4}[A-Za-z](?![A-Za-z\\d])',
      '(?<![A-Za-z\\d])[A-Z]{3}[PCHFT][A-Z][ -]\\d{4}[ -]?[A-Z](?![A-Za-z\\d])',
    ].join('|'),
    'g',
  ),
  roughShape: new RegExp(
    [
      `(?<![a-z\\d])[a-z]{5}${GAP}\\d{4}${GAP}[a-z](?![a-z\\d])`, // in its three parts
      '(?<![a-z\\d])(?:[a-z] ){5}(?:\\d ){4}[a-z](?![a-z\\d])', // a character a box, as on a form
      '(?<![a-z\\d])(?=[a-z\\d]{0,4}[a-z]{2})[a-z][a-z\\d]{3,5}\\d[\\dOIl]\\d?[a-z\\d]{2,3}(?![a-z\\d])', // one mistyped
    ].join('|'),
    'gi',
  ),
});
