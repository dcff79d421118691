import { type Attachment, type Content, contentOf } from '../attachments/attachment';
import { names, PickedFiles } from '../attachments/picked-files';
import { readSources, type Stated } from '../form/form-details';
import type { Layout } from '../form/layout';
import { readOpening } from '../form/page-opening';
import { type Clue, cluesInChoices } from '../form/page-stage';
import type { Press } from '../form/press';
import { leadsAway } from '../page/controls';
import type { Edit } from '../page/edit';
import { isFileInput } from '../page/fields';
import { type Carry, type Handover, isOtherClaim } from './carry';

export const STARTS_ANOTHER = /\b(?:new|another|next) (?:claim|patient|case|request)\b|\bcancel claim\b/i;
const STAYS_WITH_IT = /view|download|print|continue|proceed|confirm/i;

/** What a frame knows of the claim that is being filled in. */
export interface Filled {
  stated: Stated;
  clues: Clue[];
  banner: string;
  attachments: Attachment[];
  /** This page or an earlier step has a place for documents, so one that is not here is missing. */
  hasUploads: boolean;
  /** An earlier step of this claim was seen. */
  followsOn: boolean;
}

/** Tells one step with uploads from another. */
function stepOf({ slots: [first], listed }: Layout): string | null {
  if (first) return `${first.kinds} ${first.element.getAttribute('name')}`;
  return listed.length > 0 ? 'list' : null;
}

/** What the page shows now replaces what was remembered of it, so that a file can be removed on a later step. */
function earlierSteps(carry: Carry | null, step: string | null, { listed }: Layout): Attachment[][] {
  const steps = carry?.steps ?? {};
  return Object.entries(steps)
    .filter(([earlier]) => earlier !== step)
    .map(([earlier, attachments]) => {
      steps[earlier] = attachments.filter(
        ({ name, uptake }) => uptake === 'refused' || !listed.some((entry) => names(entry.name, name)),
      );
      return steps[earlier];
    });
}

/** The claim form in this frame, followed through uploads, removals and the steps of a wizard. */
export class ClaimForm {
  readonly files: PickedFiles;
  private carry: Carry | null = null;
  private claimNumber: string | undefined;
  private isSending = false;
  private lastControl: Element | null = null;

  constructor(
    readonly layout: () => Layout,
    read: (file: File, label: string) => Promise<Content>,
    onChange: () => void,
  ) {
    this.files = new PickedFiles(read, onChange, () => layout().slots);
  }

  edited(edit: Edit): void {
    const { how, target } = edit;
    if (how !== 'dropped' && how !== 'chosen') return;
    const { slots, sources } = this.layout();
    this.follow(readSources(sources));
    // The buttons of many rows may share one hidden input, whose file belongs to the row that was pressed.
    const opener =
      !slots.some(({ element }) => element === target) && slots.find(({ element }) => element === this.lastControl);
    if (how === 'chosen' && opener) this.files.dropped(edit, opener.element, slots);
    else if (how === 'chosen' && isFileInput(target)) this.files.chosen(edit, slots);
    else this.files.dropped(edit, target, slots);
  }

  /** True when the press gives this packet up. */
  pressed({ intent, control, words }: Press): boolean {
    const { slots, listed } = this.layout();
    const goesOn = intent === 'send' || intent === 'maybe';
    if (intent !== 'edit') this.files.mayBeRemoving = intent !== 'add';
    if (intent === 'remove') this.files.removePressed(control, slots, listed);
    if (intent === 'send') this.files.sendsAgain();
    if (intent === 'add') this.files.handedOver(control, slots);
    if (control.checkVisibility()) this.lastControl = control;
    const leaves =
      STARTS_ANOTHER.test(words) ||
      (leadsAway(control) && intent !== 'step' && intent !== 'send' && !STAYS_WITH_IT.test(words));
    if (leaves || (this.carry?.sent && (!goesOn || slots.length > 0))) {
      this.carry = null;
      this.files.forget();
    }
    // A send that is stopped leaves the page as it is, so a send is remembered only once it is let go.
    this.isSending = !leaves && intent === 'send';
    if (!leaves && (intent === 'maybe' || intent === 'step')) this.remember();
    return leaves || control.matches('[type=reset]');
  }

  letGo(): void {
    if (this.isSending) this.remember();
    this.isSending = false;
  }

  sent(): void {
    if (this.carry) this.carry.sent = true;
  }

  /** This page is the form of that claim, and not a blank one. */
  shows(claim: Stated): boolean {
    const { slots, sources } = this.layout();
    const stated = readSources(sources);
    return slots.length > 0 && Boolean(stated.patientName ?? stated.claimNumber) && !isOtherClaim(claim, stated);
  }

  filled(): Filled {
    const layout = this.layout();
    const stated = readSources(layout.sources);
    this.follow(stated);
    const own = this.files.attachments(layout.slots, layout.listed);
    const step = stepOf(layout);
    const { carry } = this;
    const earlier = carry?.sent && layout.slots.length > 0 ? [] : earlierSteps(carry, step, layout);
    const carried = earlier.flat().map((one) => ({ ...one, ...this.files.newsOf(one) }));
    const isCarried = (one: Attachment) => carried.some(({ name }) => names(one.name, name));
    return {
      stated: { ...readOpening(layout), ...carry?.stated, ...stated },
      clues: this.clues(layout),
      banner: layout.banner,
      // The step on which a file was attached showed best what became of it.
      attachments: [
        ...own.filter((one) => one.uptake === 'taken' || !isCarried(one)),
        ...carried.filter(({ name }) => !own.some((one) => one.uptake === 'taken' && one.name === name)),
      ].map((one) => (contentOf(one)?.isWithWorker ? { ...one, content: 'reading' } : one)),
      hasUploads: step !== null || earlier.length > 0,
      // A status page lists documents too, and its tabs are pressed like steps.
      followsOn:
        carry !== null && (layout.senders.length > 0 || Object.keys(carry.steps).some((one) => one !== 'list')),
    };
  }

  handover(): Handover {
    const read = this.filled().attachments.flatMap(({ name, content }): Handover['read'] =>
      typeof content === 'object' ? [[name, content]] : [],
    );
    return { carry: this.carry, read };
  }

  /** Gives the papers whose readings are still with the worker. */
  takeOver({ carry, read }: Handover): Content[] {
    const attachments = Object.values(carry?.steps ?? {}).flat();
    // A file that was still being read when its page closed never will be.
    for (const one of attachments) {
      if (one.content === 'reading') one.content = undefined;
      if (one.uptake === 'uploading') one.uptake = 'unsure';
    }
    this.carry = carry;
    this.files.readEarlier = new Map(read);
    const papers = [...attachments.flatMap((one) => contentOf(one) ?? []), ...read.map(([, paper]) => paper)];
    return papers.filter(({ isWithWorker }) => isWithWorker);
  }

  /** A step with no uploads says little, and the step that says most speaks for it. */
  private clues({ clues, sources, slots }: Layout): Clue[] {
    const [own, earlier] = [[...clues, ...cluesInChoices(sources)], this.carry?.clues ?? []];
    const weightOf = (some: Clue[]) => some.reduce((sum, [purpose, weight]) => sum + (purpose ? weight : 0), 0);
    const asksForPapers = slots.some(({ kinds }) => kinds.length > 0);
    return weightOf(own) >= weightOf(earlier) || (asksForPapers && weightOf(own) > 0) ? own : earlier;
  }

  /** A page can turn to another claim without loading, and what was uploaded for the last is not this one's. */
  private follow(stated: Stated): void {
    if (this.carry && isOtherClaim(this.carry.stated, stated)) this.carry = null;
    if (isOtherClaim({ claimNumber: this.claimNumber }, stated)) this.files.forget();
    this.claimNumber = stated.claimNumber ?? this.claimNumber;
  }

  private remember(): void {
    const layout = this.layout();
    const { stated, clues } = this.filled();
    const step = stepOf(layout);
    if (step === null && Object.keys(stated).length === 0 && !this.carry) return;
    const own = step === null ? {} : { [step]: this.files.attachments(layout.slots, layout.listed) };
    this.carry = { stated, clues, steps: { ...this.carry?.steps, ...own }, sent: this.carry?.sent ?? false };
  }
}
