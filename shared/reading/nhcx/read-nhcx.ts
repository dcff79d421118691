import { BLANK_CLAIM, type Claim, type ClaimField } from '../../claims/claim';
import { idsOf } from '../../vocabulary/catalogue';
import type { ReadClaim, Reading } from '../reading';
import { entriesIn, type LookUp, lookUpBeside } from './bundle';
import { decisionOf } from './decision';
import { RESOURCES, type Resource } from './fhir';
import { particularsOf } from './particulars';

/** A payer's other messages about a claim. */
const OTHER_MESSAGES: unknown[] = ['PaymentNotice', 'PaymentReconciliation', 'CommunicationRequest', 'Communication'];
const MAX_RESPONSES = 2000;
/** The start of a JSON Web Encryption token, as the gateway passes a bundle on. */
const SEALED = /"payload"\s*:\s*"eyJ/;

const unread = (cause: string): Reading => ({ claims: [], unread: cause });

/** The claims in a message of the National Health Claims Exchange. `null` for a text that is none. */
export function readNhcx(text: string): Reading | null {
  if (SEALED.test(text)) return unread('This NHCX message is still encrypted. Ask for the bundle that is inside it.');
  if (!text.includes('"resourceType"')) return null;
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    return unread(`This NHCX message is damaged or cut short (${(error as Error).message}).`);
  }
  const entries = entriesIn(json);
  const responses = entries.filter(({ type }) => type === 'ClaimResponse');
  if (responses.length > MAX_RESPONSES) return unread(`It has more than ${MAX_RESPONSES} claims. Split it into parts.`);
  const other = responses.length === 0 && entries.find(({ type }) => OTHER_MESSAGES.includes(type));
  if (other) return unread(`This NHCX message is a ${other.type}, and only a ClaimResponse is read.`);

  const reading: Reading = { claims: [], unread: null };
  for (const entry of responses) {
    const { data, error } = RESOURCES.ClaimResponse.safeParse(entry.resource);
    if (data) reading.claims.push(claimOf(data, lookUpBeside(entry)));
    else reading.unread = `A ClaimResponse has a value of the wrong type at ${error.issues[0]?.path.join('.')}.`;
  }
  return reading;
}

function claimOf(response: Resource<'ClaimResponse'>, lookUp: LookUp): ReadClaim {
  const [request] = lookUp('Claim', response.request);
  const { unsure, ...decision } = decisionOf(response, request);
  const claim: Claim = { ...BLANK_CLAIM, ...particularsOf(response, request, lookUp), ...decision };
  const isStated = (field: ClaimField) => [claim[field] ?? []].flat().length > 0 || unsure.includes(field);
  const sourceOf = (field: ClaimField) => ({ quote: "The payer's NHCX message", sure: !unsure.includes(field) });
  const sources = idsOf(claim).flatMap((field) => (isStated(field) ? [[field, sourceOf(field)]] : []));
  return { claim, sources: Object.fromEntries(sources), documents: [] };
}
