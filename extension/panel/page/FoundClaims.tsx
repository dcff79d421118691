import { type Example, withTaughtStatus } from '@shared/reading/examples';
import type { ReadClaim, Reading } from '@shared/reading/reading';
import { type ReactNode, useMemo, useState } from 'react';
import type { Portal } from '../claim/use-page-claims';
import { useExamples } from '../grounds/use-examples';
import { Loading } from '../parts/Loaded';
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

function TaughtClaims({ claims, examples, portal }: { claims: ReadClaim[]; examples: Example[]; portal?: Portal }) {
  // A status that is taught during this visit must not make the open claim a second message.
  const [known] = useState(examples);
  const taught = useMemo(() => claims.map((read) => withTaughtStatus(read, known)), [claims, known]);
  return <ClaimPicker claims={taught} portal={portal} />;
}

/** What a page or letter gave. "Could not read" is never shown as "nothing here". */
export function FoundClaims({ reading: { claims, unread }, portal, cure, whenNone }: Props) {
  const examples = useExamples();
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
      {claims.length > 0 && (examples ? <TaughtClaims {...{ claims, examples, portal }} /> : <Loading />)}
    </>
  );
}
