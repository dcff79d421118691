import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { fetchPortalFile } from '../papers/portal-file';
import { type Progress, ReadingFile } from '../papers/ReadingFile';
import { Loaded } from '../parts/Loaded';
import { LetterClaims } from './LetterClaims';
import { claimsInFiles } from './read-letter';

/** A letter that the portal has opened as a PDF or a picture, where the page reader sees no words. */
export function ShownLetter({ url }: { url: string }) {
  const [progress, setProgress] = useState<Progress>();
  const query = useQuery({
    queryKey: ['letter', url],
    queryFn: async () => claimsInFiles([await fetchPortalFile(url, 'the letter')], setProgress),
    gcTime: 0,
  });
  if (query.isFetching) return <ReadingFile name="the letter" progress={progress} />;
  return <Loaded query={query}>{(reading) => <LetterClaims reading={reading} />}</Loaded>;
}
