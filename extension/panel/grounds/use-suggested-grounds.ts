import { needsEncoder } from '@shared/reading/grounds/open-wordings';
import type { Reading } from '@shared/reading/reading';
import { useEffect, useState } from 'react';

export interface SuggestedGrounds<Read> {
  reading: Read;
  /** While `working`, and when the encoder is `unavailable`, the reading is the vocabulary's alone. */
  state: 'done' | 'working' | 'unavailable';
}

async function suggest(reading: Reading): Promise<Reading> {
  const [{ panelEncoder }, { suggestGrounds }] = await Promise.all([
    import('./panel-encoder'),
    import('@shared/reading/grounds/suggest-grounds'),
  ]);
  return suggestGrounds(reading, await panelEncoder());
}

/** A reading with the grounds that the encoder suggests. The encoder is loaded only when some claim needs it. */
export function useSuggestedGrounds<Read extends Reading | null | undefined>(reading: Read): SuggestedGrounds<Read> {
  // By content, since a page is read afresh at every redraw. An answer is never shown for other claims.
  const asked = reading && needsEncoder(reading) ? JSON.stringify(reading.claims) : null;
  const [answer, setAnswer] = useState<{ asked: string; claims: Reading['claims'] | null }>();

  useEffect(() => {
    if (!asked) return;
    let isWanted = true;
    suggest({ claims: JSON.parse(asked), unread: null })
      .catch(() => null)
      .then((suggested) => isWanted && setAnswer({ asked, claims: suggested?.claims ?? null }));
    return () => {
      isWanted = false;
    };
  }, [asked]);

  if (!asked) return { reading, state: 'done' };
  if (answer?.asked !== asked) return { reading, state: 'working' };
  if (!answer.claims) return { reading, state: 'unavailable' };
  return { reading: { ...reading, claims: answer.claims }, state: 'done' };
}
