import { composeDraft, isWorthEncoding } from '@shared/appeals/compose-draft';
import type { Draft, DraftRequest } from '@shared/appeals/letter/draft';
import { IDENTIFIER_KINDS, markerOf } from '@shared/privacy/identifier/identifier';
import { rewriteTexts } from '@shared/privacy/mentions';
import { idsOf } from '@shared/vocabulary/catalogue';
import { useEffect, useState } from 'react';
import { toast } from '../desk/toasts';
import { yieldingEncoder } from '../review/panel-meaning';

/** Stored quotations are redacted, and a letter must print an ellipsis where they have a marker. */
const elided = (text: string) =>
  idsOf(IDENTIFIER_KINDS).reduce((rest, kind) => rest.replaceAll(markerOf(kind), '…'), text);

async function compose(request: DraftRequest): Promise<Draft> {
  const encoder = isWorthEncoding(request) ? await yieldingEncoder().catch(() => null) : null;
  return rewriteTexts(await composeDraft(request, encoder), elided);
}

/** The draft for a request. Until that is ready the claim's last one stays, so that the clerk keeps their place. */
export function useComposed(request: DraftRequest): { composed?: Draft; isBehind: boolean } {
  const [last, setLast] = useState<{ request: DraftRequest; draft: Draft }>();
  useEffect(() => {
    let isWanted = true;
    void compose(request).then(
      (draft) => isWanted && setLast({ request, draft }),
      (error) => toast((error as Error).message, 'bad'),
    );
    return () => {
      isWanted = false;
    };
  }, [request]);
  const [was, now] = [last?.request.claim, request.claim];
  const isSameClaim = was?.claimNumber === now.claimNumber && was.patientName === now.patientName;
  return { composed: isSameClaim ? last?.draft : undefined, isBehind: last?.request !== request };
}
