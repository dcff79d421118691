import { type Example, examplesOf } from '@shared/reading/examples';
import { needsEncoder } from '@shared/reading/grounds/open-wordings';
import type { ReadClaim } from '@shared/reading/reading';
import { useQuery } from '@tanstack/react-query';
import { useExamples } from './use-examples';

export interface SuggestedGrounds {
  read: ReadClaim;
  /** While `working` the reading is the vocabulary's alone. */
  state: 'done' | 'working' | 'no_encoder';
}

async function suggest(read: ReadClaim, examples: Example[]): Promise<SuggestedGrounds> {
  const [{ panelEncoder }, { suggestGrounds }] = await Promise.all([
    import('./panel-encoder'),
    import('@shared/reading/grounds/suggest-grounds'),
  ]);
  const encoder = await panelEncoder().catch(() => null);
  const { claims } = await suggestGrounds({ claims: [read], unread: null }, encoder, examples);
  return { read: claims[0] ?? read, state: encoder ? 'done' : 'no_encoder' };
}

/** A claim with the grounds that the desk's examples or the encoder suggest. The encoder is loaded only if it is needed. */
export function useSuggestedGrounds(read: ReadClaim): SuggestedGrounds {
  const examples = examplesOf(useExamples() ?? [], 'ground', read.claim.payer);
  const enabled = needsEncoder({ claims: [read], unread: null }, examples);
  const { data, isError } = useQuery({
    queryKey: ['grounds', read, examples],
    queryFn: () => suggest(read, examples),
    enabled,
    gcTime: 0,
  });
  return data ?? { read, state: !enabled ? 'done' : isError ? 'no_encoder' : 'working' };
}
