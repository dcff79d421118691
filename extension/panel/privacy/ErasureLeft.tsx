import { PLACES_LEFT, type Unfinished } from '@shared/api/privacy';
import { counted } from '@shared/text/counted';
import { dayOf, formatDay } from '@shared/text/dates';
import { Notice } from '../parts/Notice';

/** Where the last erasure has not reached. Nothing, once it has reached everywhere. */
export const ErasureLeft = ({ left, pcs }: Unfinished) => (
  <>
    {left.length > 0 && (
      <Notice tone="warn" role="status" title="The erasure is not finished">
        <p>The service keeps trying. Until then the patient may still be in:</p>
        {left.map((place) => (
          <p key={place}>{PLACES_LEFT[place]}</p>
        ))}
      </Notice>
    )}
    {pcs.length > 0 && (
      <Notice tone="warn" title={`Waiting for ${counted(pcs.length, 'PC')}`}>
        <p>A PC forgets the patient when this person next signs in or connects on it:</p>
        {pcs.map(({ usedBy, heardAt }) => (
          <p key={usedBy + heardAt}>
            {usedBy}, last seen {formatDay(dayOf(new Date(heardAt)))}
          </p>
        ))}
      </Notice>
    )}
  </>
);
