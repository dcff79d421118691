import { composeDraft, isWorthEncoding } from '@shared/appeals/compose-draft';
import type { Draft, DraftRequest } from '@shared/appeals/letter/draft';
import type { Encoder } from '@shared/meaning/encoder';
import { IDENTIFIER_KINDS, markerOf } from '@shared/privacy/identifier/identifier';
import { rewriteTexts } from '@shared/privacy/mentions';
import { idsOf } from '@shared/vocabulary/catalogue';
import { useEffect, useState } from 'react';
import { toast } from '../desk/toasts';

/** The encoder runs on the panel's own thread, which must keep answering between sentences. */
async function yieldingEncoder(): Promise<Encoder> {
  const encoder = await (await import('../grounds/panel-encoder')).panelEncoder();
  return async (sentence) => {
    await new Promise((resolve) => setTimeout(resolve));
    return encoder(sentence);
  };
}

/** The payer's words and a paper's kept quotations are redacted. A letter shows what they lack as left out, and guesses nothing. */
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
