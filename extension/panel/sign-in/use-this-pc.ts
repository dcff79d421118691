import { useQuery } from '@tanstack/react-query';
import { askWorker } from '../../messages/ask-worker';

/** This PC as the service knows it: `null` unless it is paired. */
export const useThisPc = () =>
  useQuery({
    queryKey: ['thisPc'],
    queryFn: async () => (await askWorker('thisPc', null)).pc,
    meta: { topics: ['people'] },
  });
