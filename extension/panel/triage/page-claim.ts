import type { Claim } from '@shared/claims/claim';
import { dayOf, formatDay } from '@shared/text/dates';
import { parseDay } from '@shared/text/parse-day';
import { parseRupees } from '@shared/text/parse-rupees';
import { toRupees } from '@shared/text/rupees';
import { MAX_DETAIL_LENGTH } from '@shared/triage/claim-line';
import type { Details } from '@shared/triage/labels';
import { readLinkDetails, readTab } from '../../portal/ask-portal';

const dayIn = (text?: string | null) => {
  const day = parseDay(text ?? '');
  return day ? formatDay(day) : undefined;
};
const rupeesOf = (paise: number | null) => (paise === null ? undefined : `${toRupees(paise)}`);

/** A page's details with what the claim reader made of it. A date or sum that cannot be read is left out. */
function joined(page: Details, claim?: Claim): Details {
  const { phone, address, payeeAccount, vehicle, provider, professional, agent, incidentType } = page;
  const name = claim?.patientName ?? page.name;
  const texts = Object.entries({
    name,
    phone,
    address,
    payeeAccount,
    vehicle,
    provider,
    professional,
    agent,
    incidentType,
  });
  return {
    ...Object.fromEntries(texts.filter(([, text]) => text && text.length <= MAX_DETAIL_LENGTH)),
    claimNumber: claim?.claimNumber ?? page.claimNumber,
    narrative: page.narrative,
    line: vehicle ? 'motor' : 'health',
    intimatedOn: dayIn(page.intimatedOn) ?? formatDay(dayOf(new Date())),
    // With no date of intimation, today stands in for it, and the gap to the incident would read as a delay.
    incidentOn: dayIn(page.intimatedOn) && dayIn(page.incidentOn ?? claim?.admittedOn),
    policyStart: dayIn(page.policyStart),
    claimedAmount: rupeesOf(claim?.claimedPaise ?? parseRupees(page.claimedAmount ?? '')),
    sumInsured: rupeesOf(parseRupees(page.sumInsured ?? '')),
  };
}

/** The claim in a tab; `null` for a list, where one row's phone could be taken for another's. */
export async function detailsInTab(tabId: number): Promise<Details | null> {
  const { claims } = await readTab(tabId);
  if (claims.length > 1) return null;
  const details = joined(await readLinkDetails(tabId), claims[0]?.claim);
  return details.claimNumber ? details : null;
}
