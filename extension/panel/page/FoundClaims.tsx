import type { Reading } from '@shared/reading/reading';
import type { ReactNode } from 'react';
import type { Portal } from '../claim/use-page-claims';
import { Notice } from '../parts/Notice';
import { ClaimPicker } from './ClaimPicker';

interface Props {
  reading: Reading;
  /** Absent for a letter. */
  portal?: Portal;
  /** What the clerk can do about what was not read. */
  cure: ReactNode;
  /** Shown only when all was read, and held no claim. */
  whenNone: ReactNode;
}

/** What a page or letter gave. "Could not read" is never shown as "nothing here". */
export function FoundClaims({ reading: { claims, unread }, portal, cure, whenNone }: Props) {
  const what = portal ? 'page' : 'letter';
  if (claims.length === 0 && !unread) return whenNone;
  return (
    <>
      {unread && (
        <Notice
          tone="warn"
          role="status"
          title={claims.length > 0 ? `Part of this ${what} was not read` : `This ${what} could not be read`}
        >
          <p>{unread}</p>
          {cure}
        </Notice>
      )}
      {claims.length > 0 && <ClaimPicker claims={claims} portal={portal} />}
    </>
  );
}
