import { type Edit, wasShownBefore } from '../page/edit';
import { isFileInput } from '../page/fields';
import { partThatAsks } from '../page/kinds-named';
import { bare, parentOf, textOf } from '../page/page-text';
import { isRefusal, shapeOf } from '../page/refusal';
import { rowsAmong } from '../page/rows';
import { sizeStated } from '../page/stated-limits';
import { type Attachment, type Content, kindsShown } from './attachment';
import { kindsListed, type Listed } from './listed';
import {
  fileOf,
  holds,
  isGone,
  MAY_OPEN_CHOOSER,
  newComplaints,
  offersUpload,
  type Part,
  type Picked,
  uptakeOf,
} from './picked';
import { complaintsIn, statusOf } from './row-status';
import { askedBy, type Slot, slotAt } from './slots';

const MAX_FILES = 200;
/** A page that takes a file shows some sign of it within this time. */
const SIGN_DUE_MS = 100;
/** A widget lists a file at once, and may animate or weigh it for this long before its upload begins. */
const UPLOAD_DUE_MS = 1500;
const MIN_KEPT_LETTERS = 8;

/** Widgets cut the middle out of a long name: "Adobe Scan 28…2026 (1).pdf". */
function shortens(words: string, name: string): boolean {
  const [start = '', end] = words.replace('...', '…').split('…').map(bare);
  return (
    end !== undefined && start.length + end.length >= MIN_KEPT_LETTERS && name.startsWith(start) && name.endsWith(end)
  );
}

export const names = (words: string, name: string) =>
  words !== '' && name !== '' && (bare(words).includes(bare(name)) || shortens(words, bare(name)));

/** Follows each file that the clerk picks or drops, which outlives the input that it came through. */
export class PickedFiles {
  private picked: Picked[] = [];
  private justChosen = false;
  /** The clerk's last act was a press that may remove a file, as on a bare icon. */
  mayBeRemoving = false;
  private readonly contents = new WeakMap<File, Attachment['content']>();
  /** Read on an earlier page of this claim, by file name. */
  readEarlier = new Map<string, Content>();

  constructor(
    private readonly read: (file: File, label: string) => Promise<Content>,
    private readonly onChange: () => void,
    private readonly slotsNow: () => Slot[],
  ) {}

  /** Called before the page's own handler, which may empty the input or the list of types. */
  chosen(edit: Edit, slots: Slot[]): void {
    const { files, target: input } = edit;
    const slot = slotAt(slots, input);
    // Emptying a slot withdraws its file, and so does choosing another in a slot for one kind.
    const replaces = slot !== undefined && slot.kinds.length > 0 && !input.hasAttribute('multiple');
    // A page that empties the input on `input` leaves nothing for the `change` that follows.
    if (files.length === 0 && this.justChosen) return;
    this.justChosen = files.length > 0;
    const earlier = this.picked.filter(
      (one) => (one.from === input || (slot && one.row === slot.row)) && !holds(one) && !files.includes(one.file),
    );
    for (const one of earlier) one.removing ||= replaces || !(one.handed || one.shown || one.upload);
    const added = this.addAll(edit, input, slot, false);
    setTimeout(() => {
      this.justChosen = false;
      for (const one of added) one.handed ||= !holds(one) && !one.removing;
      this.onChange();
    });
    setTimeout(() => {
      // The slots are found anew after any change to the page.
      for (const one of added) one.ignored = this.slotsNow() === slots;
      this.onChange();
    }, SIGN_DUE_MS);
  }

  dropped(edit: Edit, target: Element, slots: Slot[]): void {
    const slot = slotAt(slots, target);
    this.addAll(edit, slot?.element ?? target, slot, true);
  }

  /** A request has left with these parts. Several files that go with the send are the packet, and no upload. */
  uploading(id: number, parts: Part[], afterSend: boolean): void {
    if (parts.length > 0) this.adoptUnseen(this.slotsNow());
    const carried = parts.flatMap((part) => fileOf(part, this.picked) ?? []);
    if (afterSend && carried.length > 1) return;
    for (const one of carried) {
      one.upload = { id, state: 'uploading', beforeSend: !afterSend };
      one.seenAs = undefined;
    }
  }

  /** True when the request was an upload. Until the body is known, it is still under way. */
  answered(id: number, status: number, body?: string, redirectedTo?: string): boolean {
    const uploads = this.picked.flatMap(({ upload }) => (upload?.id === id ? [upload] : []));
    if (body !== undefined && uploads.length > 0) {
      const answer = { state: isRefusal(status, body, redirectedTo) ? 'refused' : 'taken', shape: shapeOf(body) };
      for (const upload of uploads) Object.assign(upload, answer);
    }
    return uploads.length > 0;
  }

  /** What failed on its way with the last send goes again with the next. */
  sendsAgain(): void {
    for (const one of this.picked)
      if (one.upload?.state === 'refused' && !one.upload.beforeSend) one.upload = undefined;
  }

  /** After Add or Upload the input may be emptied, and the file is still attached. */
  handedOver(control: Element, slots: Slot[]): void {
    const pressed = slotAt(slots, control);
    for (const one of this.picked.filter(holds)) {
      const slot = slotAt(slots, one.from);
      if ((pressed && pressed !== slot) || (slot && slot.pickers.length > 0 && one.handed && one.shown)) continue;
      if (slot) this.relabel(one, slot);
      one.handed = true;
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

  /** A file of an earlier step may have been read, or its upload answered, since that step was left. */
  newsOf({ name, content, uptake }: Attachment): Partial<Attachment> {
    const upload = this.picked.findLast(({ file }) => file.name === name)?.upload;
    return { content: this.contentOf(name) ?? content, uptake: upload?.state ?? uptake };
  }

  /** What has been read of a file that is known only by its name. */
  private contentOf(name: string): Attachment['content'] {
    const one = this.picked.findLast(({ file }) => names(name, file.name));
    return one ? this.contents.get(one.file) : [...this.readEarlier].find(([earlier]) => names(name, earlier))?.[1];
  }

  /** Every file that was given to the page and is not withdrawn, and the documents that it lists besides. */
  attachments(slots: Slot[], listed: Listed[]): Attachment[] {
    this.adoptUnseen(slots);
    const current = listed.filter((entry) => !this.isOnlyHistory(entry));
    const owners = current.map((entry) => this.namedBy(entry));
    const others = current
      .filter((entry, at) => !owners[at] && !isGone(entry))
      .map((entry) => ({
        name: entry.name,
        label: entry.label,
        asked: kindsListed(entry),
        content: this.contentOf(entry.name),
      }));
    const habits = {
      uploadsAtOnce: this.picked.some(({ upload }) => upload?.state === 'taken' && upload.beforeSend),
      listsNames: owners.some(Boolean),
      keepsInInputs: this.picked.some((one) => holds(one) && !one.handed),
      shapes: this.picked.flatMap(({ upload, removing }) =>
        upload?.state === 'taken' && !removing ? [upload.shape ?? ''] : [],
      ),
    };
    const own = this.picked.flatMap((one) => {
      const entries = current.filter((_, at) => owners[at] === one);
      const slot = slotAt(slots, one.from) ?? (one.row && slotAt(slots, one.row));
      one.shown ||= entries.length > 0;
      one.left = one.shown && entries.length === 0 ? (one.left ?? this.whyLeft(one)) : undefined;
      if (slot && !one.handed && holds(one)) this.relabel(one, slot);
      const uptake = uptakeOf(one, { entries, slot, listed, habits });
      const content = this.contents.get(one.file);
      const speaksForItself = kindsShown({ ...one.attachment, content }).length > 0;
      const typed = entries.find(
        (entry) => kindsListed(entry).length > 0 && (entry.picker || !entry.isGuess || !speaksForItself),
      );
      const asked = typed && { label: typed.label, asked: kindsListed(typed) };
      return uptake ? [{ ...one.attachment, ...asked, uptake, content }] : [];
    });
    return [...own, ...others];
  }

  private whyLeft(one: Picked): Picked['left'] {
    if (this.mayBeRemoving) return 'after a press';
    return one === this.picked.at(-1) ? 'at once' : 'for a later file';
  }

  /** An activity log or a message may go on naming a file whose own row has been removed. */
  private isOnlyHistory({ name, kinds }: Listed): boolean {
    const same = this.picked.filter(({ file }) => names(name, file.name));
    return kinds.length === 0 && same.length > 0 && same.every(({ removedRow }) => removedRow?.isConnected === false);
  }

  private namedBy(entry: Listed): Picked | undefined {
    const matches = this.picked
      .filter(({ file }) => names(entry.name, file.name))
      .sort((one, other) => one.file.name.length - other.file.name.length);
    const asked = kindsListed(entry);
    // Scanners give many files one name, so the slot has to agree where there is a choice.
    return (
      matches.findLast(({ attachment }) => attachment.asked.some((kind) => asked.includes(kind))) ?? matches.at(-1)
    );
  }

  private relabel(one: Picked, slot: Slot): void {
    const { label, kinds } = askedBy(slot);
    if (kinds.length > 0) one.attachment = { ...one.attachment, label, asked: kinds };
  }

  /** Files that were chosen before the guard arrived, or put into an input by the page's script. */
  private adoptUnseen(slots: Slot[]): void {
    for (const slot of slots) {
      if (!isFileInput(slot.element)) continue;
      const unseen = [...(slot.element.files ?? [])].filter(
        // A widget may keep its own copy of a file in a hidden input.
        (file) =>
          !this.picked.some((one) => one.file === file || (one.shown && !one.removing && one.file.name === file.name)),
      );
      this.addAll({ files: unseen }, slot.element, slot, false);
    }
  }

  private addAll(
    { files, pageBefore }: Pick<Edit, 'files' | 'pageBefore'>,
    from: Element,
    slot: Slot | undefined,
    handed: boolean,
  ): Picked[] {
    const fresh = files.filter((file) => !this.picked.some((one) => one.file === file && one.from === from));
    if (fresh.length === 0) return [];
    this.mayBeRemoving = false;
    for (const one of this.picked) if (slot && one.row === slot.row) one.complaints ??= newComplaints(one, one.row);
    const rows = (slot ? [slot] : this.slotsNow()).map(({ row }) => row);
    const before = {
      status: slot ? statusOf(slot.row) : '',
      offersUpload: rows.some((row) => offersUpload(row, MAY_OPEN_CHOOSER)),
      complaints: rows.flatMap(complaintsIn).flatMap(({ words }) => (wasShownBefore(words, pageBefore) ? words : [])),
    };
    const unseen = { ignored: false, isFresh: true, shown: false, removing: false };
    const { label, kinds: asked } = slot ? askedBy(slot) : { label: '', kinds: [] };
    const row = slot?.row === from ? undefined : slot?.row;
    const limit = (slot && sizeStated(textOf(slot.row))) ?? Infinity;
    const pickedAt = Date.now();
    const added = fresh.map((file) => ({
      file,
      from,
      row,
      handed,
      before,
      ...unseen,
      attachment: { name: file.name, label, asked, pickedAt, isOverLimit: file.size > limit },
    }));
    this.picked = [...this.picked.slice(-MAX_FILES), ...added];
    setTimeout(() => {
      for (const one of added) one.isFresh = false;
      this.onChange();
    }, UPLOAD_DUE_MS);
    // A choice in a list of types can still change, so only a slot's own label is passed on.
    for (const file of fresh)
      if (!this.contents.has(file)) this.startReading(file, slot?.kinds.length ? partThatAsks(slot.label) : '');
    return added;
  }

  private async startReading(file: File, label: string): Promise<void> {
    this.contents.set(file, 'reading');
    this.contents.set(file, await this.read(file, label).catch(() => undefined));
    this.onChange();
  }
}
