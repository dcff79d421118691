import type { Claim } from '@shared/claims/claim';
import type { Corrections } from '@shared/claims/corrections';
import { namesGround } from '@shared/claims/life/messages';
import { isRefused } from '@shared/reading/grounds/open-wordings';
import type { ReadClaim } from '@shared/reading/reading';
import { REASONS } from '@shared/vocabulary/reasons';
import { useAction } from '../desk/service';
import { useSuggestedGrounds } from '../grounds/use-suggested-grounds';
import { Button } from '../parts/Button';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { SheetButton } from '../parts/Sheet';
import { type Correct, CorrectField } from './CorrectField';

interface Props {
  /** As the case now stands. */
  claim: Claim;
  read: ReadClaim;
  corrections: Corrections;
  correct: Correct;
}

const NO_WORDS = 'The payer gives no reason here. Read its letter, or choose the ground.';
const NOT_RECOGNISED = "The payer's words match no ground that ClaimShield knows.";
const NO_ENCODER = 'Suggestions by meaning are not available on this PC just now.';

/** Asks for a refusal's ground. The encoder's suggestion enters the case only once the clerk has confirmed it. */
export function GroundQuestion({ claim, read, corrections, correct }: Props) {
  const { read: meant, state } = useSuggestedGrounds(read);
  const suggested = meant.claim.reasons;
  const taughtBy = meant.sources.reasons?.taughtBy;
  const added = suggested.filter((reason) => reason !== 'other' && !claim.reasons.includes(reason));
  const confirm = useAction(() => correct('reasons', suggested));
  const isAnswered = String(corrections.reasons?.was) === String(read.claim.reasons);
  // A letter or a colleague has told the case more than this page does.
  const isKnown = namesGround(claim) && String(claim.reasons) !== String(read.claim.reasons);
  if (!isRefused(claim) || isAnswered || isKnown) return null;
  if (added.length === 0 && namesGround(claim)) return null;
  if (state === 'working') return <Loading>Looking for the ground…</Loading>;

  const choose = (
    <SheetButton label={added.length > 0 ? 'No, another' : 'Choose the ground'}>
      {(close) => <CorrectField claim={claim} field="reasons" correct={correct} onClose={close} />}
    </SheetButton>
  );
  if (added.length === 0) {
    return (
      <Notice tone="warn" title="What is the ground?">
        <p>
          {claim.denialText ? NOT_RECOGNISED : NO_WORDS} {state === 'no_encoder' && NO_ENCODER}
        </p>
        <div>{choose}</div>
      </Notice>
    );
  }
  return (
    <Notice tone="warn" title={`Is the ground “${added.map((reason) => REASONS[reason].name).join(', ')}”?`}>
      <p>
        {taughtBy
          ? `${taughtBy} gave that ground to similar words from this payer.`
          : "Unsure: it is suggested by the meaning of the payer's words."}
      </p>
      <div className="row wrap">
        <Button {...confirm}>Yes, that is it</Button>
        {choose}
      </div>
    </Notice>
  );
}
