import type { DeskEvent, Topic } from '@shared/api/events';

/** Recording a list page raises an event for each of its claims, and one reading serves them all. */
const GATHER_MS = 100;

/**
 * Turns events into readings of all that a topic touches. Where the service asks for those to be spread, whatever shows
 * the event's own case is still read at once.
 */
export function paceReading(read: (topic?: Topic, caseId?: string) => unknown) {
  const gathered = new Set<string>();
  function readAfter(waitMs: number, topic?: Topic, caseId?: string): void {
    const key = `${topic} ${caseId}`;
    if (gathered.has(key)) return;
    gathered.add(key);
    setTimeout(() => gathered.delete(key) && read(topic, caseId), waitMs);
  }
  return ({ topic, caseId, spreadMs = 0 }: Partial<DeskEvent> = {}): void => {
    readAfter(GATHER_MS + Math.random() * spreadMs, topic);
    if (spreadMs > 0 && caseId) readAfter(GATHER_MS, topic, caseId);
  };
}
