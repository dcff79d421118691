import type { CaseFile } from '@shared/api/cases';
import { patientOf } from '@shared/claims/claim';
import { eventsOfEdit, type HistoryEdit, withEvents } from '@shared/claims/life/history-edit';
import { type Life, lifeOf } from '@shared/claims/life/life';
import type { Enclosure } from '@shared/documents/enclosure';
import { useLiveQuery } from 'dexie-react-hooks';
import { useMemo } from 'react';
import { useSession } from './session';
import { sendOrKeep, unsentTo } from './unsent';

/** A case as it will be once this PC's unsent work has arrived, with all that follows from its events. */
export interface LivingCase extends CaseFile {
  life: Life;
}

export const editHistory = ({ id }: CaseFile, edit: HistoryEdit) => sendOrKeep('editHistory', { id, edit });

export function useLivingCase(stored: CaseFile): LivingCase {
  const { name: by } = useSession().person;
  const unsent = useLiveQuery(() =>
    Promise.all([unsentTo('editHistory'), unsentTo('addEnclosures'), unsentTo('openCase')]),
  );
  return useMemo(() => {
    const { id, claim } = stored;
    const [edits = [], added = [], opened = []] = unsent ?? [];
    let { events } = stored;
    for (const { input, key, at } of edits.filter(({ input }) => input.id === id)) {
      let count = 0;
      const changed = eventsOfEdit(events, input.edit as HistoryEdit, (event) => ({
        ...event,
        id: `${key}-${count++}`,
        seenAt: at,
        by,
        struck: false,
      }));
      events = withEvents(events, changed);
    }
    const isThis = ({ input: { read, corrections } }: (typeof opened)[number]) =>
      claim.claimNumber !== null && (corrections?.claimNumber?.now ?? read.claimNumber) === claim.claimNumber;
    const papers = [...added.filter(({ input }) => input.id === id), ...opened.filter(isThis)];
    const enclosures = new Map(stored.enclosures.map((enclosure) => [enclosure.id, enclosure]));
    for (const paper of papers.flatMap(({ input }) => (input.enclosures ?? []) as Enclosure[]))
      if (enclosures.get(paper.id)?.state !== 'read') enclosures.set(paper.id, paper);

    const life = lifeOf(events);
    const now =
      events === stored.events && id
        ? claim
        : { ...life.claim, ...patientOf(claim), payer: life.claim.payer ?? claim.payer };
    return {
      ...stored,
      events,
      life,
      claim: now,
      enclosures: papers.length > 0 ? [...enclosures.values()] : stored.enclosures,
    };
  }, [stored, unsent, by]);
}
