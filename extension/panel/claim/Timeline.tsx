import { type CaseEvent, eventsOf, SOURCES, sentThing } from '@shared/claims/life/case-event';
import { describeEvent, describeResult, SENT_THINGS } from '@shared/claims/life/describe-event';
import { dotted } from '@shared/text/counted';
import { type Day, dayOf, formatDay } from '@shared/text/dates';
import { formatRupees } from '@shared/text/rupees';
import { Plus } from 'lucide-react';
import { SentLetter } from '../appeal/FinishedLetter';
import { SentSheet } from '../appeal/SentSheet';
import { editHistory, type LivingCase } from '../desk/living-case';
import { send, useAction } from '../desk/service';
import { useHasRole } from '../desk/session';
import { toast } from '../desk/toasts';
import { Button } from '../parts/Button';
import { Fold } from '../parts/Card';
import { SelectField } from '../parts/Field';
import { Moment } from '../parts/Moment';
import { Pill } from '../parts/Pill';
import { SheetButton } from '../parts/Sheet';
import { valuesOf } from './message-values';
import { PayersWords } from './PayersWords';
import { Readings } from './Readings';

const { appeal, query_reply, claim, preauth, enhancement, discharge } = SENT_THINGS;

interface Props {
  file: LivingCase;
  event: CaseEvent;
}

function Opened({ file, event }: Props) {
  const eventId = event.id;
  const strike = useAction(() => editHistory(file, { type: 'strike', eventId, struck: !event.struck }));
  const split = useAction(() =>
    send('splitCase', { id: file.id, eventId }).then(() => toast('The other claim is on Work again.')),
  );
  const values = valuesOf(file, eventId);
  const letter = event.type === 'sent' && file.appeals.find(({ id }) => id === event.letterId);
  const mayStrike = useHasRole('supervisor') || event.type !== 'write_off';
  const isImported = event.type === 'result' && event.isImported;
  return (
    <>
      {event.type === 'sent' && event.docket && <p>Courier: {event.docket}</p>}
      {event.type === 'message' && <PayersWords claim={event.claim} />}
      {event.type === 'message' && event.claim.deductions.length > 0 && (
        <Fold title="Deductions">
          <ul className="bullets">
            {event.claim.deductions.map(({ item, deductedPaise, wording }, at) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: a bill may repeat a line, and the list never changes.
              <li key={at}>{dotted(item, deductedPaise && formatRupees(deductedPaise), wording)}</li>
            ))}
          </ul>
        </Fold>
      )}
      {values && <Readings {...values} />}
      {letter && <SentLetter file={file} appeal={letter} />}
      <p className="muted">
        {event.type === 'message' ? `Read from ${SOURCES[event.from].name}` : 'Recorded'} by {event.by},{' '}
        <Moment at={event.seenAt} />.
      </p>
      <div className="row wrap">
        {event.type === 'sent' && !event.struck && (
          <SheetButton label="Change the day">
            {(close) => (
              <SentSheet
                day={event.on}
                onClose={close}
                onSent={(on) => editHistory(file, { type: 'redate', eventId, on })}
              />
            )}
          </SheetButton>
        )}
        {event.type === 'merge' ? (
          <Button {...split}>It is another claim: split it off</Button>
        ) : (
          mayStrike && (
            <Button {...strike}>
              {event.struck ? 'Count it again' : isImported ? 'Remove it for good' : 'Strike it out'}
            </Button>
          )
        )}
      </div>
    </>
  );
}

function Entry({ file, event, day }: Props & { day: Day }) {
  const round = file.life.rounds.find(({ eventId }) => eventId === event.id);
  const says = `${describeEvent(event)}${round && event.type === 'message' ? `. ${describeResult(round)}` : ''}`;
  return (
    <li>
      <Fold
        title={
          <span className="stack tight">
            <span className="muted">{formatDay(day)}</span>
            {event.struck ? <s>{says}</s> : <span>{says}</span>}
          </span>
        }
        aside={event.struck && <Pill tone="plain">Struck out</Pill>}
      >
        <Opened file={file} event={event} />
      </Fold>
    </li>
  );
}

/** Every message, letter and result of a case, the latest first. Each opens. */
export function Timeline({ file }: { file: LivingCase }) {
  const ownDay = (event: CaseEvent) =>
    ('on' in event && event.on) || (event.type === 'message' && event.claim.decidedOn) || dayOf(event.seenAt);
  const hasWork = file.life.next !== 'wait' && file.life.next !== 'none';
  const struck = file.events.filter(
    ({ struck, type }) =>
      struck && (type === 'message' || type === 'sent' || type === 'result' || type === 'write_off'),
  );
  const hasImported = file.life.timeline.some(
    (event) => event.type === 'result' && event.isImported && !event.isMigrated,
  );
  // An upgrade copied imported results into their cases. Each is listed once.
  const counted = file.life.timeline.filter((event) =>
    event.type === 'message' ? event.from !== 'form' : !(event.type === 'result' && event.isMigrated && hasImported),
  );
  const entries = [
    ...counted,
    ...[...struck, ...eventsOf(file.events, 'merge'), ...eventsOf(file.events, 'write_off')].map((event) => ({
      ...event,
      day: ownDay(event),
    })),
  ];
  return (
    <section aria-label="Timeline">
      <Fold card title="Timeline" aside={<span className="muted">{entries.length}</span>} startOpen={!hasWork}>
        <ol className="list timeline">
          {entries
            .sort((one, other) => one.day.localeCompare(other.day))
            .reverse()
            .map((event) => (
              <Entry key={event.id} file={file} event={event} day={event.day} />
            ))}
        </ol>
        <SheetButton look="quiet" icon={Plus} label="Add something that was sent">
          {(close) => (
            <SentSheet
              onClose={close}
              onSent={(on, { text }) => editHistory(file, { type: 'sent', what: sentThing.parse(text('what')), on })}
            >
              <SelectField
                label="What was sent"
                name="what"
                options={{ appeal, query_reply, claim, preauth, enhancement, discharge }}
              />
            </SentSheet>
          )}
        </SheetButton>
      </Fold>
    </section>
  );
}
