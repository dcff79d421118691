import { wordsOn } from '../page/controls';
import { isFileInput } from '../page/fields';
import { partThatAsks } from '../page/kinds-named';
import { bare, isElement, parentOf, textOf } from '../page/page-text';
import { rowsAmong } from '../page/rows';
import { ABSENT, ADD, REFUSED, WAITING } from '../page/words';
import type { Attachment, Content } from './attachment';
import { kindsListed, type Listed } from './listed';
import { statusOf } from './row-status';
import { askedBy, type Slot, slotAt } from './slots';

const MAX_FILES = 200;
const MIN_SHOWN_WIDTH = 40;

interface Picked {
  file: File;
  from: Element;
  attachment: Attachment;
  /** The page has the file: it was dropped, or the page emptied the input to upload it by script. */
  taken: boolean;
  /** Its name has been on the page. */
  shown: boolean;
  /** A Remove button beside it was pressed. The page may still ask "Are you sure?". */
  removing: boolean;
  /** The row in which it was pressed. */
  removedRow?: Node;
}

const isGone = ({ gone, tick }: Listed) => gone || tick?.checked === false;
const holds = ({ from, file }: Picked) => isFileInput(from) && [...(from.files ?? [])].includes(file);

export const names = (words: string, name: string) => words !== '' && name !== '' && bare(words).includes(bare(name));

/** The file is chosen, but the portal refused it, or its row has an Upload or Add button that is still to be pressed. */
function awaitsUpload({ taken, from }: Picked, { row, kinds, pickers }: Slot, listed: Listed[]): boolean {
  if (!isElement(row)) return false;
  const buttons = [...row.querySelectorAll('button, [type=button], [type=submit]')].map(wordsOn);
  const status = statusOf(row);
  if (REFUSED.test(status)) return true;
  if (WAITING.test(status) || ABSENT.test(status)) return buttons.some((words) => ADD.test(words));
  // Beside a hidden input, "Upload" only opens the chooser. With no list of files, "Add" may add a row.
  if (taken || from.clientWidth < MIN_SHOWN_WIDTH || kinds.length + pickers.length === 0) return false;
  return buttons.some(
    (words) => /^upload$/i.test(words) || (listed.length > 0 && /^add(?: doc\w+| file)?$/i.test(words)),
  );
}

/** Follows each file that the clerk picks or drops, which outlives the input that it came through. */
export class PickedFiles {
  private picked: Picked[] = [];
  private justChosen = false;
  private readonly contents = new WeakMap<File, Attachment['content']>();
  /** Read on an earlier page of this claim, by file name. */
  readEarlier = new Map<string, Content>();

  constructor(
    private readonly read: (file: File, label: string) => Promise<Content>,
    private readonly onChange: () => void,
  ) {}

  /** Called before the page's own handler, which may empty the input or the list of types. */
  chosen(files: File[], input: HTMLInputElement, slots: Slot[]): void {
    const slot = slotAt(slots, input);
    // Emptying a slot withdraws its file, and so does choosing another in a slot for one kind.
    const replaces = slot !== undefined && slot.kinds.length > 0 && !input.multiple;
    // A page that empties the input on `input` leaves nothing for the `change` that follows.
    if (files.length === 0 && this.justChosen) return;
    this.justChosen = files.length > 0;
    this.picked = this.picked.filter((one) => one.from !== input || (one.taken && !replaces) || holds(one));
    const added = files.map((file) => this.add(file, input, slot, false));
    setTimeout(() => {
      this.justChosen = false;
      for (const one of added) one.taken ||= !holds(one) && this.picked.includes(one);
      this.onChange();
    });
  }

  dropped(files: File[], target: Element, slots: Slot[]): void {
    const slot = slotAt(slots, target);
    for (const file of files) this.add(file, slot?.element ?? target, slot, true);
  }

  /** After Add or Upload the input may be emptied, and the file is still attached. */
  handedOver(control: Element, slots: Slot[]): void {
    const pressed = slotAt(slots, control);
    for (const one of this.picked.filter(holds)) {
      const slot = slotAt(slots, one.from);
      if ((pressed && pressed !== slot) || (slot && slot.pickers.length > 0 && one.taken && one.shown)) continue;
      if (slot) this.relabel(one, slot);
      one.taken = true;
    }
  }

  removePressed(control: Element, slots: Slot[], listed: Listed[]): void {
    const row = listed.find((entry) => entry.row.contains(control));
    const slot = slotAt(slots, control);
    const around = textOf(
      rowsAmong([...listed.map((entry) => entry.row), ...slots.map(({ element }) => element)])(control),
    );
    const near = `${row?.name ?? ''} ${control.getAttribute('aria-label') ?? ''} ${textOf(parentOf(control) ?? control)}`;
    const byName = this.picked.filter(({ file }) => names(row?.name ? row.name : near, file.name));
    const byLabel = this.picked.filter(({ attachment }) => row?.kinds.some((kind) => attachment.asked.includes(kind)));
    const bySlot = this.picked.filter(({ from }) => from === slot?.element);
    // "Clear all" is beside no file in particular. Whatever is still there afterwards stays.
    const everything = /\ball\b|reset/i.test(around) ? this.picked : this.picked.filter(({ shown }) => shown);
    for (const one of [byName, byLabel, bySlot].find((found) => found.length > 0) ?? everything) one.removing = true;
    for (const one of byName) one.removedRow = row?.row;
  }

  /** The packet has gone or been given up. Only what is still in an input or on the page can be in the next one. */
  forget(): void {
    this.picked = this.picked.filter((one) => one.shown || holds(one));
    this.readEarlier.clear();
  }

  /** What has been read of a file that is known only by its name. */
  contentOf(name: string): Attachment['content'] {
    const one = this.picked.findLast(({ file }) => names(name, file.name));
    return one ? this.contents.get(one.file) : [...this.readEarlier].find(([earlier]) => names(name, earlier))?.[1];
  }

  /** Everything attached just now: the page's own list first, then what the list does not show. */
  attachments(slots: Slot[], listed: Listed[]): Attachment[] {
    this.adoptUnseen(slots);
    const present = listed.filter((entry) => !isGone(entry) && !this.isOnlyHistory(entry));
    const unlisted = this.picked.filter((one) => {
      const onPage = present.some(({ name }) => names(name, one.file.name));
      one.shown ||= onPage;
      return !onPage && this.stillCounts(one, slots, listed);
    });
    return [...present.map((entry) => this.describe(entry, slots)), ...unlisted.map((one) => this.current(one, slots))];
  }

  /** An activity log or a message may go on naming a file whose own row has been removed. */
  private isOnlyHistory({ name, kinds }: Listed): boolean {
    const same = this.picked.filter(({ file }) => names(name, file.name));
    return kinds.length === 0 && same.length > 0 && same.every(({ removedRow }) => removedRow?.isConnected === false);
  }

  private stillCounts(one: Picked, slots: Slot[], listed: Listed[]): boolean {
    const slot = slotAt(slots, one.from);
    if (!one.from.isConnected || listed.some((entry) => isGone(entry) && names(entry.name, one.file.name)))
      return false;
    if (one.removing && (one.shown || !holds(one))) return false;
    if (holds(one)) return !(slot && awaitsUpload(one, slot, listed));
    // Its name has left a list that is still there, so the portal no longer has it.
    if (one.shown) return false;
    return one.taken && !(slot && slot.kinds.length > 0 && ABSENT.test(statusOf(slot.row)));
  }

  private describe(entry: Listed, slots: Slot[]): Attachment {
    const matches = this.picked.filter(({ file }) => names(entry.name, file.name));
    const asked = kindsListed(entry);
    // Scanners give many files one name, so the slot has to agree where there is a choice.
    const inSlot = matches.findLast(({ attachment }) => attachment.asked.some((kind) => asked.includes(kind)));
    const longest = matches.toSorted((one, other) => one.file.name.length - other.file.name.length).at(-1);
    const match = inSlot ?? longest;
    const known = match && this.current(match, slots);
    const content = known?.content ?? this.contentOf(entry.name);
    const named = asked.length > 0 || !known ? { label: entry.label, asked } : known;
    return { name: known?.name ?? entry.name, label: named.label, asked: named.asked, content };
  }

  private current(one: Picked, slots: Slot[]): Attachment {
    const slot = slotAt(slots, one.from);
    if (slot && !one.taken && holds(one)) this.relabel(one, slot);
    return { ...one.attachment, content: this.contents.get(one.file) };
  }

  private relabel(one: Picked, slot: Slot): void {
    const { label, kinds } = askedBy(slot);
    if (kinds.length > 0) one.attachment = { ...one.attachment, label, asked: kinds };
  }

  /** Files that were chosen before the guard arrived, or put into an input by the page's script. */
  private adoptUnseen(slots: Slot[]): void {
    for (const slot of slots) {
      if (!isFileInput(slot.element)) continue;
      for (const file of slot.element.files ?? []) this.add(file, slot.element, slot, false);
    }
  }

  private add(file: File, from: Element, slot: Slot | undefined, taken: boolean): Picked {
    const known = this.picked.find((one) => one.file === file && one.from === from);
    if (known) return known;
    const { label, kinds: asked } = slot ? askedBy(slot) : { label: '', kinds: [] };
    const one = { file, from, attachment: { name: file.name, label, asked }, taken, shown: false, removing: false };
    this.picked = [...this.picked.slice(-MAX_FILES), one];
    // A choice in a list of types can still change, so only a slot's own label is passed on.
    if (!this.contents.has(file)) this.startReading(file, slot?.kinds.length ? partThatAsks(slot.label) : '');
    return one;
  }

  private async startReading(file: File, label: string): Promise<void> {
    this.contents.set(file, 'reading');
    this.contents.set(file, await this.read(file, label).catch(() => undefined));
    this.onChange();
  }
}
