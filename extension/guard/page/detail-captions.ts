import { remembering } from '@shared/text/remembering';

/** The captions of the details that the scrubber uses, tried in this order. */
const CAPTIONS = {
  claimNumber: /^(?:claim|al|pre-? ?auth\w*|case) ?(?:no|number|id|ref\w*|#)|^ccn|^दावा (?:संख्या|क्रमांक)/,
  claimType:
    /^(?:(?:claim|request|submission|admission) ?(?:type|stage|purpose|category|mode)|type of (?:claim|request|admission)|stage|दावे का प्रकार)/,
  payer:
    /^(?:(?:name of |select |choose )?(?:the )?insur(?:er|ance(?: co| prov|$))|pay[eo]r|बीमा कंपनी|बीमाकर्ता)(?!.*\b(?:no|number|id|ref\w*|code|remarks?)\b)/,
  tpa: /^(?:name of )?tpa(?!.*\b(?:no|number|id|ref\w*|code|remarks?)\b)/,
  provisional: /^(?:provisional|admitting|initial) diagnosis/,
  diagnosis:
    /^(?!past|prev|pre-?ex|second|other|any|date|history)(?:\w+ (?:of )?)?(?:diagnosis|ailment|illness|disease|icd|निदान|बीमारी|रोग(?!ी))/,
  amount:
    /^(?:total )?(?:(?:claim(?:ed)?|requested|(?:final )?bill(?:ed)?) ?(?:amount|amt)|amount(?: claimed|$| ?\()|दावा राशि|दावे की राशि)/,
  admitted: /^(?:date (?:(?:&|and) time )?of admission|admission date|admitted|d\.? ?o\.? ?a\b|भर्ती)/,
  discharged: /^(?:date (?:(?:&|and) time )?of discharge|discharge date|discharged|d\.? ?o\.? ?d\b|छुट्टी की)/,
  intimated: /^(?:date of intimation|intimation date|intimated)/,
  patientName: /^(?:patient(?:['’]s)?(?: ?name| ?:|$)|name of (?:the )?patient|(?:रोगी|मरीज़?) का नाम)/,
  insuredName: /^(?:name of (?:the )?)?(?:insured|beneficiary|member)(?:['’]s| person)?(?: name)?$/,
  side: /^(?:side|laterality|eye operated|operated (?:eye|side))\b/,
  procedure: /^(?:procedure|surgery|treatment)(?: name| done| ?:|$)/,
  denial:
    /^(?:(?:denial|rejection|repudiation|deduction|query) (?:reasons?|remarks?|details)|reasons?(?: for (?:den|rej|rep|ded)|$))/,
  reply: /^(?:your |query |hospital(?:['’]s)? )?(?:reply|response|clarification|answer to)/,
  estimate:
    /^(?:total )?(?:estimated?|expected|proposed|planned|approx\S*) (?:cost|expense|amount|bill|date of adm|admission|length|stay)/,
  policyNumber: /^(?:policy|member|card) ?(?:no|number|id)|^uhid|^पॉलिसी/,
  ipNumber: /^(?:i\.?p\.?d?|in-?patient|admission) ?(?:no|number)\b/,
};

export type Detail = keyof typeof CAPTIONS;

const DETAILS = Object.keys(CAPTIONS) as Detail[];
const MAX_CAPTION = 40;

/** The detail that a caption names. The value may follow it after a colon. */
export const detailCaptioned = remembering((text): Detail | null => {
  const [before = ''] = text.split(':');
  const caption = before
    .replace(/^[\d\s.)*]+/, '')
    .replace(/\*/g, '')
    .trim()
    .toLowerCase();
  return caption.length > MAX_CAPTION ? null : (DETAILS.find((detail) => CAPTIONS[detail].test(caption)) ?? null);
});
