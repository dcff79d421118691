import type { Claim } from '@shared/claims/claim';
import { dayOf, formatDay } from '@shared/text/dates';
import { nameOfPayer } from '@shared/vocabulary/payers';
import { useSession } from '../desk/session';

export function SlipHeading({ claim }: { claim: Claim }) {
  const { hospital, address } = useSession().desk;
  const particulars = {
    Patient: claim.patientName,
    Claim: claim.claimNumber,
    Insurer: claim.payer && nameOfPayer(claim.payer),
    Date: formatDay(dayOf(new Date())),
  };
  return (
    <div>
      <h3>{hospital}</h3>
      <p>{address}</p>
      <dl>
        {Object.entries(particulars).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
