import { bulletinOf } from '@shared/rules/bulletin-rule';
import { type Part, readCircular } from '@shared/rules/circular/read-circular';
import { describeRule } from '@shared/rules/describe-rule';
import { saysNothing, type Terms } from '@shared/rules/rule';
import { ruleSchema } from '@shared/rules/rule-schema';
import { useMutation } from '@tanstack/react-query';
import { type SyntheticEvent, useMemo, useState } from 'react';
import { send } from '../desk/service';
import { textOfFile } from '../desk/text-of-file';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { TextArea } from '../parts/Field';
import { FileDrop } from '../parts/FileDrop';
import { type Answers, answersOf, Form } from '../parts/Form';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';
import { Sheet } from '../parts/Sheet';
import { TermsFields, termsOf } from './TermsFields';

const sentenceOf = (terms: Terms) =>
  saysNothing(terms)
    ? 'No rule could be read from it. If it sets one, fill it in below.'
    : describeRule({ ...terms, severity: 'block' });

/** The circular, what it is taken to mean, and the fields that correct that. */
function Reading({ words, part }: { words: string; part: Part }) {
  const [sentence, setSentence] = useState(sentenceOf(part));
  function follow({ currentTarget }: SyntheticEvent) {
    const form = currentTarget.closest('form') ?? undefined;
    // A chosen paper is in the form only once it has been drawn.
    setTimeout(() => {
      try {
        setSentence(sentenceOf(termsOf(answersOf(new FormData(form)))));
      } catch (error) {
        setSentence((error as Error).message);
      }
    });
  }
  return (
    <>
      <blockquote className="circular">{words}</blockquote>
      <Notice tone="info" title="As a rule" role="status">
        <p>{sentence}</p>
      </Notice>
      {part.withdraws && (
        <Notice tone="warn" title="It withdraws an earlier bulletin">
          <p>Under “No longer needs”, choose what that one asked for. It then ends on the day given here.</p>
        </Notice>
      )}
      {part.unread.length > 0 && (
        <Notice tone="warn" title="Not understood in full: add what is left blank">
          {part.unread.map((quote) => (
            <p key={quote}>“{quote}”</p>
          ))}
        </Notice>
      )}
      <div className="stack" onChangeCapture={follow} onClickCapture={follow}>
        <TermsFields terms={part.withdraws ? { ...part, lifts: [] } : part} needsStart />
      </div>
    </>
  );
}

export function AddBulletin({ onClose }: { onClose(): void }) {
  const [words, setWords] = useState('');
  const [at, setAt] = useState(0);
  const dropped = useMutation({ mutationFn: textOfFile, onSuccess: setWords });
  const parts = useMemo(() => (words ? readCircular(words) : []), [words]);
  const part = parts[at];
  const next = () => (at + 1 < parts.length ? setAt(at + 1) : onClose());

  async function confirm(answers: Answers) {
    const terms = termsOf(answers);
    const [fault] =
      ruleSchema.safeParse({ ...terms, id: 'new', title: 'New', why: '', severity: 'block' }).error?.issues ?? [];
    if (fault && !saysNothing(terms)) throw new Error(`This cannot be a rule: ${fault.message}.`);
    await send('addBulletin', bulletinOf(terms, terms.effectiveFrom ?? '', words));
    toast(saysNothing(terms) ? 'Added. No rule follows from it.' : 'Added. Its rule waits for you at the top.');
    next();
  }

  if (!part) {
    return (
      <Sheet title="Add a bulletin" onClose={onClose}>
        {dropped.isPending ? (
          <Loading>Reading it…</Loading>
        ) : (
          <FileDrop what="the bulletin" onFiles={([file]) => file && dropped.mutate(file)} />
        )}
        <Form action="Read it" onCancel={onClose} onSubmit={({ text }) => setWords(text('text'))}>
          <TextArea label="Or paste its text" name="text" rows={8} required />
        </Form>
      </Sheet>
    );
  }
  return (
    <Sheet
      key={at}
      title={parts.length > 1 ? `Confirm part ${at + 1} of ${parts.length}` : 'Confirm what it says'}
      onClose={onClose}
    >
      <Form action="Confirm" onCancel={onClose} onSubmit={confirm}>
        <Reading words={words} part={part} />
        {parts.length > 1 && (
          <Button look="quiet" onClick={next}>
            Skip this part
          </Button>
        )}
      </Form>
    </Sheet>
  );
}
