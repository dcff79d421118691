import type { RuleChange } from '@shared/rules/rule-changes';
import { diffArrays } from 'diff';

const MARKS = {
  added: { tone: 'good', sign: '+', word: 'Added: ' },
  removed: { tone: 'bad', sign: '−', word: 'Removed: ' },
  kept: { tone: 'plain', sign: '', word: '' },
};

export function Diff({ change: { before, after } }: { change: RuleChange }) {
  const lines = diffArrays(before?.lines ?? [], after?.lines ?? []).flatMap(({ value, added, removed }) =>
    value.map((text) => ({ text, ...MARKS[added ? 'added' : removed ? 'removed' : 'kept'] })),
  );
  return (
    <ul className="diff">
      {lines.map(({ text, tone, sign, word }) => (
        <li key={word + text} className={tone}>
          <span aria-hidden>{sign}</span>
          <span>
            <span className="unseen">{word}</span>
            {text}
          </span>
        </li>
      ))}
    </ul>
  );
}
