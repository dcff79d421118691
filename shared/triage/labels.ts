import type { DETAILS } from '../reading/registers/meanings';

export type Detail = keyof typeof DETAILS;

const NO = '(?:no|number|num|id|ref|reference)';
const WHO = '(?:claimants?|customer|insured|patients?|member|policyholder|owner|proposer)';

/** What desks, exports and portals call each detail, as patterns over a label's letters. The first match wins. */
const LABELS: Record<Detail, string> = {
  claimNumber: `claim${NO}?|claimref${NO}|case${NO}|ccn|clmno`,
  line: 'line|lob|lineofbusiness|product(?:line|type)?|(?:business|claim)line|class|segment',
  intimatedOn:
    '(?:claim)?(?:dateof)?(?:intimat(?:ed|ion)|reported|report|notified|notification|registered|registration(?=d)|fnol)(?:on|date|dt)?|claimdate|dateofclaim',
  incidentOn:
    '(?:incident|loss|accident|admitted|admission)(?:on|date|dt)|dateof(?:incident|loss|accident|admission)|dol|doa',
  policyStart:
    'policy(?:start(?:ed)?|inception|from|commencement)(?:on|date|dt)?|(?:inception|riskstart|coverstart)(?:date)?|dateofinception',
  claimedAmount: '(?:total)?claim(?:ed)?(?:amount|amt|value)|(?:amount|amt)(?:claimed)?|claimed|estimate',
  sumInsured: 'suminsured(?:idv)?|sumassured|si|idv|siidv|cover|insureddeclaredvalue',
  name: `${WHO}(?:name)?|name(?:of(?:the)?${WHO})?`,
  phone: `${WHO}?(?:phone|mobile|mob|contact|cell|tel|telephone)${NO}?`,
  address: `${WHO}?(?:residential|home)?(?:address|addr)`,
  payeeAccount: `(?:payee|beneficiary)?(?:bank)?(?:account|acct|acc|ac)${NO}?|upi(?:id)?`,
  vehicle: `vehicle(?:regn?|registration)?${NO}?|(?:regn?|registration)${NO}|veh${NO}`,
  provider: '(?:provider|hospital|garage|workshop){1,2}(?:name)?|nameof(?:the)?(?:hospital|garage)',
  professional: '(?:professional|surveyor|(?:treating)?doctor|physician){1,2}(?:name)?',
  agent: '(?:agent|intermediary|broker){1,2}(?:code|name|id)?',
  incidentType:
    '(?:incident|loss|accident)type|(?:type|nature|cause|kind)of(?:incident|loss|accident)|incident|diagnosis|ailment|peril',
  narrative:
    'narrative|narration|story|(?:incident|loss|accident|claim)?(?:description|details)|descriptionof(?:loss|incident|accident)',
  decision: '(?:final)?(?:verdict(?:decision)?|decision|outcome)|investigation(?:result|outcome)',
  closedOn:
    '(?:verdict)?(?:closed|closure|closing|decided)(?:on|date|dt)|(?:verdict|decision)date|dateof(?:closure|decision)',
  truth: 'truth|label|groundtruth',
  ring: 'ring(?:id|name)?',
};

export type Details = Partial<Record<Detail, string>>;

const MAX_LABEL_LENGTH = 60;
const PATTERNS = Object.entries(LABELS).map(
  ([detail, words]) => [detail as Detail, new RegExp(`^(?:${words})$`)] as const,
);

/** The detail that a column header or a page's label stands for. */
export function detailOf(label: string): Detail | null {
  if (label.length > MAX_LABEL_LENGTH || /\d{3}/.test(label)) return null;
  const letters = label.toLowerCase().replace(/\([^)]*\)|\b(?:or|in|rs|inr)\b|[^a-z]/g, '');
  return PATTERNS.find(([, pattern]) => pattern.test(letters))?.[0] ?? null;
}
