import { useQuery } from '@tanstack/react-query';
import { ask } from './service';

const CHECK_EVERY_MS = 5_000;

export const useHealth = () =>
  useQuery({
    queryKey: ['health'],
    queryFn: () => ask('health', {}),
    refetchInterval: CHECK_EVERY_MS,
    meta: { topics: [] },
  });
