import { checkFabrication } from '@shared/appeals/critic/checks/fabrication';
import { splitSentences } from '@shared/documents/facts/plain-sentences';
import type { Patient } from '@shared/privacy/redact';
import type { Packet } from '@shared/rules/packet';
import type { Purpose } from '@shared/vocabulary/claim-terms';
import { askWorker } from '../../messages/ask-worker';
import { fieldValue, labelsOf } from '../page/fields';
import { type Objection, toObjections } from './objection';

const PAUSE_MS = 400;
const MIN_LENGTH = 15;
/** The longest letter that the critic takes. Fabrication is looked for in the whole text. */
const MAX_REVIEWED = 20_000;
const APPEAL_BOX = /appeal|justif|reconsider|grounds|representation|reply|response|clarif|explanation|अपील|उत्तर/i;
const NOT_TO_THE_PAYER = /chat|search|feedback|internal/i;

export function isAppealBox(field: Element, stageNow: () => Purpose): boolean {
  if (!field.matches('textarea, [contenteditable]')) return false;
  const stage = stageNow();
  const labels = [...labelsOf(field)].join(' ');
  return !NOT_TO_THE_PAYER.test(labels) && (stage === 'appeal' || stage === 'query_reply' || APPEAL_BOX.test(labels));
}

const fabricationsIn = (text: string) => toObjections(checkFabrication({ written: splitSentences(text) }), text);

/** Has the critic, in the worker, read what the clerk types into the portal's own box. */
export class TypedAppeal {
  private readonly reviews = new Map<Element, { text: string; objections: Objection[] }>();
  private timer = 0;

  constructor(private readonly onChange: () => void) {}

  /** Words that have since been deleted hold nothing up, even if the worker never answers again. */
  get objections(): Objection[] {
    return [...this.reviews]
      .filter(([box]) => box.isConnected)
      .flatMap(([box, { text, objections }]) => {
        const now = fieldValue(box);
        return objections.filter(({ quote }) => now === text || (quote !== '' && now.includes(quote)));
      });
  }

  /** A send can come before the worker has answered, so the one check that holds a send is then made here. */
  catchUp(): void {
    for (const [box, { text }] of this.reviews) {
      const now = fieldValue(box);
      if (now === text) continue;
      this.reviews.set(box, { text: now, objections: fabricationsIn(now) });
    }
  }

  typed(box: Element, about: () => { packet: Packet; denialText: string; patient: Patient }, atOnce: boolean): void {
    if (!this.reviews.has(box)) this.reviews.set(box, { text: '', objections: [] });
    clearTimeout(this.timer);
    this.timer = window.setTimeout(
      async () => {
        const text = fieldValue(box);
        const fabrications = fabricationsIn(text);
        const asked =
          fabrications.length === 0 &&
          text.trim().length >= MIN_LENGTH &&
          askWorker('reviewTyped', { ...about(), draft: text.slice(0, MAX_REVIEWED) });
        const objections = asked ? await asked.catch(() => []) : fabrications;
        if (fieldValue(box) !== text) return;
        this.reviews.set(box, { text, objections });
        this.onChange();
      },
      atOnce ? 0 : PAUSE_MS,
    );
  }
}
