import { adviceOfList } from '@shared/claims/book/advice';
import type { ReadClaim } from '@shared/reading/reading';
import { ArrowLeft } from 'lucide-react';
import { useState } from 'react';
import { ReadCase } from '../claim/ReadCase';
import type { Portal } from '../claim/use-page-claims';
import { Button } from '../parts/Button';
import { ListedAdvice } from '../settlement/ListedAdvice';
import { ListChanges } from '../work/ListChanges';
import { ClaimList } from './ClaimList';

/** What tells one claim from another, even where the page gives no claim number. */
const identityOf = ({ claim }: ReadClaim) => claim.claimNumber ?? JSON.stringify(claim);

export function ClaimPicker({ claims, portal }: { claims: ReadClaim[]; portal?: Portal }) {
  const [picked, setPicked] = useState<string | null>(null);
  const index = claims.length === 1 ? 0 : claims.findIndex((read) => identityOf(read) === picked);
  const read = claims[index];
  if (read) {
    return (
      <>
        {claims.length > 1 && (
          <Button look="quiet" icon={ArrowLeft} onClick={() => setPicked(null)}>
            All {claims.length} claims
          </Button>
        )}
        <ReadCase
          key={identityOf(read)}
          read={read}
          workKey={`${portal?.origin ?? 'letter'} ${identityOf(read)}`}
          place={portal && { ...portal, index }}
        />
      </>
    );
  }
  const advice = adviceOfList(claims.map(({ claim }) => claim));
  return (
    <>
      {advice ? <ListedAdvice key={claims.map(identityOf).join()} advice={advice} /> : <ListChanges claims={claims} />}
      <ClaimList claims={claims} onPick={(listed) => setPicked(identityOf(listed))} />
    </>
  );
}
