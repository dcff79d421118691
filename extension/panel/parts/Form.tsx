import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from './Button';
import { Failure } from './Notice';

/** What was typed, by field name. */
export interface Answers {
  text<Value extends string = string>(name: string): Value;
  /** `null` when left empty. */
  optional<Value extends string = string>(name: string): Value | null;
  list<Value extends string = string>(name: string): Value[];
  /** The lines of a text area that are not blank. */
  lines(name: string): string[];
}

/** The casts hold because a select or a choice can only give one of its own options, and the service checks again. */
export const answersOf = (data: FormData): Answers => ({
  text: <Value extends string>(name: string) => String(data.get(name) ?? '') as Value,
  optional: <Value extends string>(name: string) => (String(data.get(name) ?? '').trim() || null) as Value | null,
  list: <Value extends string>(name: string) => data.getAll(name).map(String) as Value[],
  lines: (name) =>
    String(data.get(name) ?? '')
      .split('\n')
      .flatMap((line) => line.trim() || []),
});

export interface FormProps {
  /** The words on its button. */
  action: string;
  onSubmit(answers: Answers): unknown;
  onCancel?(): void;
  children?: ReactNode;
}

/** If `onSubmit` fails, its message is shown and what was typed stays. */
export function Form({ action, onSubmit, onCancel, children }: FormProps) {
  const submit = useMutation({
    mutationFn: async (answers: Answers) => onSubmit(answers),
    meta: { showsOwnError: true },
  });
  // A second click can come before `isPending` is drawn.
  const isSending = useRef(false);
  useEffect(() => {
    if (submit.submittedAt > 0) isSending.current = submit.isPending;
  }, [submit.isPending, submit.submittedAt]);
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        event.stopPropagation();
        if (isSending.current) return;
        isSending.current = true;
        submit.mutate(answersOf(new FormData(event.currentTarget)));
      }}
    >
      {children}
      <div className="stack form-foot">
        <Failure error={submit.error} />
        <div className="row">
          <Button type="submit" look="primary" className="grow" busy={submit.isPending}>
            {action}
          </Button>
          {onCancel && <Button onClick={onCancel}>Cancel</Button>}
        </div>
      </div>
    </form>
  );
}
