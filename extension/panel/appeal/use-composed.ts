import { composeDraft, isWorthEncoding } from '@shared/appeals/compose-draft';
import type { Draft, DraftRequest, PaperAtHand } from '@shared/appeals/letter/draft';
import type { Claim } from '@shared/claims/claim';
import type { Encoder } from '@shared/meaning/encoder';
import { withoutPatient } from '@shared/privacy/redact';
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

const unnamedPages = new WeakMap<string[], string[]>();

/** The kept text of a letter names no patient, so neither does what it quotes. */
function unnamed(paper: PaperAtHand, claim: Claim): PaperAtHand {
  if (!paper.pages) return paper;
  const pages = unnamedPages.get(paper.pages) ?? paper.pages.map((page) => withoutPatient(page, claim));
  unnamedPages.set(paper.pages, pages);
  return { ...paper, pages };
}

async function compose(given: DraftRequest): Promise<Draft> {
  const request = { ...given, enclosures: given.enclosures.map((paper) => unnamed(paper, given.claim)) };
  return composeDraft(request, isWorthEncoding(request) ? await yieldingEncoder().catch(() => null) : null);
}

/** The draft for a request. Until that is ready the claim's last one stays, so that the clerk keeps their place. */
export function useComposed(request: DraftRequest): Draft | undefined {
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
  return isSameClaim ? last?.draft : undefined;
}
