import type { InputOf } from '@shared/api/endpoints';
import { type Patient, withIdentifiersOf, withoutPatient } from '@shared/privacy/redact';
import { useMutation } from '@tanstack/react-query';
import { MessageCircleQuestion, Sparkles, Undo2 } from 'lucide-react';
import { useRef } from 'react';
import { ask } from '../desk/service';
import { useHealth } from '../desk/use-health';
import { Button } from '../parts/Button';
import { Notice } from '../parts/Notice';

type Draft = InputOf<'polishDraft'>;

const Fallback = ({ message }: { message: string }) => (
  <Notice tone="plain" role="status">{`${message} Your draft is unchanged.`}</Notice>
);

/** The optional language model's two offers. Nothing shows unless the service has a model. */
export function ModelHelp({ claim, onReword, ...draft }: Draft & { claim: Patient; onReword(text: string): void }) {
  const latest = useRef(draft.text);
  latest.current = draft.text;
  const redacted = (asked: Draft) => ({ ...asked, text: withoutPatient(asked.text, claim) });
  const polish = useMutation({
    async mutationFn(asked: Draft) {
      const reply = await ask('polishDraft', redacted(asked));
      if (!reply.ok) return reply;
      if (latest.current !== asked.text)
        return { ok: false as const, message: 'You typed while the model was working.' };
      const text = withIdentifiersOf(asked.text, reply.text, claim);
      if (text === null)
        return { ok: false as const, message: 'The model moved a name or a number that it was not shown.' };
      onReword(text);
      return { ...reply, text };
    },
  });
  const objections = useMutation({ mutationFn: (asked: Draft) => ask('objections', redacted(asked)) });
  if (!useHealth().data?.hasModel || !draft.id) return null;

  const wasReworded = polish.data?.ok && polish.data.text === draft.text;
  return (
    <>
      <div className="row wrap">
        <Button icon={Sparkles} busy={polish.isPending} onClick={() => polish.mutate(draft)}>
          Polish
        </Button>
        <Button icon={MessageCircleQuestion} busy={objections.isPending} onClick={() => objections.mutate(draft)}>
          Likely objections
        </Button>
      </div>
      {wasReworded && (
        <Notice tone="info" role="status" title="Reworded by the language model">
          <p>Its numbers and the critic's verdict are the same. Read it before you approve it.</p>
          <Button look="quiet" icon={Undo2} onClick={() => onReword(polish.variables?.text ?? draft.text)}>
            Undo
          </Button>
        </Notice>
      )}
      {polish.data?.ok === false && <Fallback message={polish.data.message} />}
      {objections.data?.ok === false && <Fallback message={objections.data.message} />}
      {objections.data?.ok && (
        <Notice tone="info" role="status" title="The payer might say">
          {objections.data.objections.map((objection) => (
            <p key={objection}>{objection}</p>
          ))}
          {objections.data.objections.length === 0 && <p>Nothing that the language model can see.</p>}
          <p className="muted">From the language model. It changes no verdict.</p>
        </Notice>
      )}
    </>
  );
}
