import type { Claim } from '@shared/claims/claim';
import { counted } from '@shared/text/counted';
import { formatDay } from '@shared/text/dates';
import { REASONS } from '@shared/vocabulary/reasons';
import { Fold } from '../parts/Card';
import { Pill } from '../parts/Pill';

/** The grounds or questions of one message, and the day by which it wants an answer. */
export const PayersWords = ({
  claim: { reasons, denialText, questions, replyBy },
  clamped,
}: {
  claim: Claim;
  clamped?: boolean;
}) => (
  <>
    {(reasons.length > 0 || denialText) && (
      <div className="stack tight">
        <h3>{reasons.map((reason) => REASONS[reason].name).join(', ') || "The payer's words"}</h3>
        {denialText && <blockquote className={clamped ? 'clamped' : undefined}>{denialText}</blockquote>}
      </div>
    )}
    {questions.length > 0 && (
      <Fold title={counted(questions.length, 'question')}>
        {questions.map(({ number, text }) => (
          <p key={`${number} ${text}`}>
            <strong>{number}.</strong> {text}
          </p>
        ))}
      </Fold>
    )}
    {replyBy && (
      <p>
        <Pill tone="warn">Reply by {formatDay(replyBy)}</Pill>
      </p>
    )}
  </>
);
