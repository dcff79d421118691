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

/** The draft for a request. Until that is ready it is the claim's last one, which `isStale` if the papers have changed. */
export function useComposed(request: DraftRequest): { composed: Draft | undefined; isStale: boolean } {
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
  const papersOf = ({ enclosures }: DraftRequest) =>
    enclosures.map(({ id, state, pages }) => [id, state, pages?.length]).join();
  const isStale = !last || papersOf(last.request) !== papersOf(request);
  return { composed: isSameClaim ? last?.draft : undefined, isStale };
}
