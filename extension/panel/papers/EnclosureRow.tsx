import type { Claim } from '@shared/claims/claim';
import { isOfAnotherStay } from '@shared/documents/another-stay';
import type { Enclosure } from '@shared/documents/enclosure';
import { factsOn, PARTLY_READ } from '@shared/documents/facts/fact';
import { isQuoted } from '@shared/documents/quotations';
import { DOCUMENT_KINDS, type DocumentKind, namesOfKinds } from '@shared/vocabulary/document-kinds';
import { Pencil } from 'lucide-react';
import { TROUBLES } from '../desk/file-troubles';
import { send, useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { Choices } from '../parts/Field';
import { Pill } from '../parts/Pill';
import { FormSheet, SheetButton } from '../parts/Sheet';

const SOURCES = { sent: 'Sent from this desk', listed: 'On the portal', dropped: 'Added here' };

export const titleOf = ({ kinds }: Pick<Enclosure, 'kinds'>) => namesOfKinds(kinds) || 'Not recognised';

/** All that the service keeps of a paper's words. */
export function Quotations({ facts }: Pick<Enclosure, 'facts'>) {
  const quoted = facts.filter((fact) => isQuoted(fact) && fact.topic !== PARTLY_READ);
  const quotes = new Set(quoted.map(({ quote, page }) => `“${quote}” (page ${page})`));
  return [...quotes].map((quote) => <blockquote key={quote}>{quote}</blockquote>);
}

interface Props {
  caseId: string;
  enclosure: Enclosure;
  claim: Claim;
  onRead?(): void;
}

export function EnclosureRow({ caseId: id, enclosure, claim, onRead }: Props) {
  const { id: enclosureId, name, source, state, kinds, facts, pagesByKind = {} } = enclosure;
  const remove = useAction(() => send('removeEnclosure', { id, enclosureId }));
  const trouble = TROUBLES[state];
  const limits = factsOn(facts, PARTLY_READ);

  const flag = trouble ? (
    <Pill tone="bad">{trouble.word}</Pill>
  ) : kinds.length === 0 ? (
    <Pill tone="warn">Label it</Pill>
  ) : isOfAnotherStay(enclosure, claim) ? (
    <Pill tone="warn">Another stay</Pill>
  ) : limits.length > 0 ? (
    <Pill tone="warn">Partly read</Pill>
  ) : null;
  return (
    <li>
      <Fold
        title={kinds.length > 0 ? titleOf(enclosure) : name}
        aside={flag ?? <span className="muted">{state === 'read' ? 'Read' : 'Not read'}</span>}
      >
        <p className="muted">
          {name} · {SOURCES[source]}
          {kinds.length > 1 &&
            kinds.map(
              (kind) => pagesByKind[kind] && ` · ${DOCUMENT_KINDS[kind].name}: page ${pagesByKind[kind].join(', ')}`,
            )}
        </p>
        {trouble && <p>{trouble.cure}</p>}
        {limits.map(({ page, quote }) => (
          <p key={quote}>
            Not read whole from page {page}. {quote} Split it, and add the rest as another file.
          </p>
        ))}
        <Quotations facts={facts} />
        <div className="row wrap">
          {onRead && (
            <Button look="quiet" onClick={onRead}>
              Read it from the portal
            </Button>
          )}
          {id && (
            <SheetButton look="quiet" icon={Pencil} label="Relabel">
              {(close) => (
                <FormSheet
                  title={`What is ${name}?`}
                  action="Save"
                  onClose={close}
                  onSubmit={({ list }) =>
                    send('relabelEnclosure', { id, enclosureId, kinds: list<DocumentKind>('kinds') })
                  }
                >
                  <div className="long-choices">
                    <Choices label="It holds" name="kinds" type="checkbox" options={DOCUMENT_KINDS} chosen={kinds} />
                  </div>
                </FormSheet>
              )}
            </SheetButton>
          )}
          {id && source !== 'listed' && (
            <Button look="quiet" {...remove}>
              Remove
            </Button>
          )}
        </div>
      </Fold>
    </li>
  );
}
