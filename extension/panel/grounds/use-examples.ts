import type { Example } from '@shared/reading/examples';
import { useRead } from '../desk/service';

const NONE: Example[] = [];

/** Undefined until they are known. With the service away, those that this PC last saw. */
export function useExamples(): Example[] | undefined {
  const { data, isPending } = useRead('examples', {}, ['history']);
  return isPending ? undefined : (data ?? NONE);
}
