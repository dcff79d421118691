import type { Advice } from '@shared/claims/book/advice';
import { counted } from '@shared/text/counted';
import { useState } from 'react';
import { Button } from '../parts/Button';
import { AdviceCard } from './AdviceCard';

/** An advice beside its page. Looking at a list must not hand over its patients, so nothing goes until it is asked for. */
export function ListedAdvice({ advice }: { advice: Advice }) {
  const [isAsked, setAsked] = useState(false);
  if (isAsked) return <AdviceCard title="Settlement advice" advice={advice} />;
  return (
    <Button look="primary" onClick={() => setAsked(true)}>
      Check and post this advice of {counted(advice.claims.length, 'claim')}
    </Button>
  );
}
