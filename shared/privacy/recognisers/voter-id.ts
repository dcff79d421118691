import { codeRecogniser } from '../identifier/find-code';

const OLD_SERIES = '[a-z]{2}/\\d{2}/\\d{3}/\\d{6,7}';
/** MDIndia's claim numbers have the very same shape. */
const CLAIM_PREFIXES = 'MDI|CLM|CLI|CIR|CCN|INV|UTR|POL';

/** The elector's card (EPIC): three letters and seven digits. */
export const findVoterIds = codeRecogniser({
  kind: 'voter_id',
  labels: 'voters?, voter id, epic, election, elector, मतदाता, वोटर, पहचान पत्र',
  shape: new RegExp(`(?<![A-Za-z\\d])(?!${CLAIM_PREFIXES})[A-Z]{3}\\d{7}(?![A-Za-z\\d])`, 'g'),
  roughShape: new RegExp(
    `(?<![a-z\\d])(?!(?:${CLAIM_PREFIXES}) )(?:(?:[a-z]{2,4}|[a-z]{3}[ /-]{1,3})\\d(?: ?\\d){5,7}|${OLD_SERIES})(?![a-z\\d])`,
    'gi',
  ),
});
