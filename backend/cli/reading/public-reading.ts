import type { ReadClaim, Reading } from '@shared/reading/reading';
import { rupeesOf } from '@shared/text/rupees';

function publicClaim({ claim, sources, documents }: ReadClaim) {
  const {
    claimedPaise,
    approvedPaise,
    taxWithheldPaise,
    receivedPaise,
    patientSharePaise,
    raisedByPaise,
    deductions,
    ...same
  } = claim;
  return {
    ...same,
    claimedAmount: rupeesOf(claimedPaise),
    approvedAmount: rupeesOf(approvedPaise),
    taxWithheld: rupeesOf(taxWithheldPaise),
    receivedAmount: rupeesOf(receivedPaise),
    raisedBy: rupeesOf(raisedByPaise),
    patientShare: rupeesOf(patientSharePaise),
    deductions: deductions.map(({ billedPaise, deductedPaise, ...line }) => ({
      ...line,
      billedAmount: rupeesOf(billedPaise),
      deductedAmount: rupeesOf(deductedPaise),
    })),
    documents,
    unsure: Object.entries(sources).flatMap(([field, { sure }]) => (sure ? [] : (PUBLIC_NAMES[field] ?? field))),
  };
}

const PUBLIC_NAMES: Record<string, string> = {
  claimedPaise: 'claimedAmount',
  approvedPaise: 'approvedAmount',
  taxWithheldPaise: 'taxWithheld',
  receivedPaise: 'receivedAmount',
  patientSharePaise: 'patientShare',
  raisedByPaise: 'raisedBy',
};

/** A reading in the public format, which speaks rupees. */
export const publicReading = ({ claims, unread }: Reading) => ({
  claims: claims.map(publicClaim),
  ...(unread && { unread }),
});
