import { wordsOn } from '../page/controls';
import { isFileInput } from '../page/fields';
import { isElement, isShown } from '../page/page-text';
import { ABSENT, ADD, WAITING } from '../page/words';
import type { Attachment, Uptake } from './attachment';
import type { Listed } from './listed';
import { type Complaint, complaintsIn, isRed, statusOf } from './row-status';
import type { Slot } from './slots';

const MIN_SHOWN_WIDTH = 40;
/** A data URL has a few words before its bytes. */
const ENCODING_SLACK = 80;
const STARTS_UPLOAD = /^(?:start(?: upload)?|upload(?: all| \d+ files?)?)$/i;
export const MAY_OPEN_CHOOSER = /^upload$/i;
const UNDER_WAY = /\b(?:(?:up)?loading|preparing|compressing)\b/i;

/** A file in a request. Text has no name, and a piece of a file an empty one. */
export interface Part {
  name?: string;
  size: number;
}

/** A file that the clerk picked or dropped, and all that has been seen of it since. */
export interface Picked {
  file: File;
  from: Element;
  /** Its slot's row, which outlives an input that a widget replaces after each use. */
  row: Node | undefined;
  attachment: Attachment;
  /** The page has the file: it was dropped, or the page emptied the input. */
  handed: boolean;
  /** The page emptied the input and changed nothing else. */
  ignored: boolean;
  /** It was picked so lately that its upload may be about to begin. */
  isFresh: boolean;
  /** What the page said before, which is no word on this file. */
  before: { status: string; complaints: string[]; offersUpload: boolean };
  /** What its row said of it, kept from when the next file was put there. */
  complaints?: Complaint[];
  upload?: { id: number; state: 'uploading' | 'taken' | 'refused'; beforeSend: boolean; shape?: string };
  /** What it was taken for when its row was last on show. */
  seenAs?: Uptake | null;
  /** Its name has been on the page. */
  shown: boolean;
  /** When its name left the page: after a press that may have removed it, or by itself. */
  left?: 'after a press' | 'at once' | 'for a later file';
  /** Remove was pressed beside it, or its slot was given another file. The page may still ask "Are you sure?". */
  removing: boolean;
  /** The row in which Remove was pressed. */
  removedRow?: Node;
}

/** What the page did with the other files. */
interface Habits {
  uploadsAtOnce: boolean;
  listsNames: boolean;
  keepsInInputs: boolean;
  /** Of the answers to the uploads that were not refused. */
  shapes: string[];
}

/** What the page shows now: the `entries` that name one file, its slot, and all that is `listed`. */
interface Seen {
  entries: Listed[];
  slot: Slot | undefined;
  listed: Listed[];
  habits: Habits;
}

export const holds = ({ from, file }: Picked) => isFileInput(from) && [...(from.files ?? [])].includes(file);
export const isGone = ({ gone, tick }: Listed) => gone || tick?.checked === false;

/** The file that a part of a request is: by name and size, since a portal may rename it, encode it or cut it up. */
export function fileOf({ name, size }: Part, picked: Picked[]): Picked | undefined {
  const asLarge = picked.filter(({ file }) => Math.abs(file.size - size) <= (name === undefined ? ENCODING_SLACK : 0));
  const named = (among: Picked[]) => among.findLast(({ file }) => file.name === name);
  const cutUp = name === '' || name === 'blob' ? picked.findLast(({ file }) => file.size > size) : undefined;
  return named(asLarge) ?? asLarge.at(-1) ?? named(picked) ?? cutUp;
}

export const newComplaints = ({ before }: Picked, row: Node | undefined): Complaint[] =>
  row ? complaintsIn(row).filter(({ words }) => !before.complaints.includes(words)) : [];

/** The file is chosen, but its row has an Upload or Add button that is still to be pressed. */
function awaitsUpload({ handed, from }: Picked, { row, kinds, pickers }: Slot, listed: Listed[]): boolean {
  if (!isElement(row)) return false;
  const buttons = [...row.querySelectorAll('button, [type=button], [type=submit]')].map(wordsOn);
  const status = statusOf(row);
  if (WAITING.test(status) || ABSENT.test(status)) return buttons.some((words) => ADD.test(words));
  // Beside a hidden input, "Upload" only opens the chooser. With no list of files, "Add" may add a row.
  if (handed || from.clientWidth < MIN_SHOWN_WIDTH || kinds.length + pickers.length === 0) return false;
  return buttons.some(
    (words) => MAY_OPEN_CHOOSER.test(words) || (listed.length > 0 && /^add(?: doc\w+| file)?$/i.test(words)),
  );
}

export const offersUpload = (row: Node | undefined, words = STARTS_UPLOAD): boolean =>
  isElement(row) && [...row.querySelectorAll('button:enabled')].some((one) => words.test(wordsOn(one)) && isShown(one));

const inRed = ({ face }: Listed) => Boolean(face && isRed(face));

/** Of a file that the page names. */
function uptakeOfListed(one: Picked, { entries, slot, listed, habits }: Seen): Uptake | null {
  const rows = [...entries.map(({ row }) => row), slot?.kinds.length ? slot.row : undefined];
  const complaints = rows.flatMap((row) => newComplaints(one, row));
  const isRefused = complaints.some(({ plain }) => plain);
  if (entries.every(isGone)) return isRefused ? 'refused' : null;
  if (isRefused) return one.upload ? 'unsure' : 'refused';
  // Some widgets only turn the name red, and keep the reason for a tooltip.
  if (entries.some(inRed) && listed.some((entry) => entry.face && !inRed(entry))) return 'unsure';
  // An answer that seemed well may be a refusal in the portal's own code, which its page puts in red.
  if (one.upload) return complaints.length > 0 ? 'unsure' : 'taken';
  // The button is still to be pressed, unless it is a bare "Upload" that was there before the file.
  if (!one.before.offersUpload && rows.concat(slot?.row).some((row) => offersUpload(row))) return 'unsure';
  const goesWithForm = holds(one) && one.from.clientWidth >= MIN_SHOWN_WIDTH;
  const isAboutToGo = one.isFresh || entries.some(({ row, name }) => UNDER_WAY.test(statusOf(row, name)));
  if (isAboutToGo && !goesWithForm) return 'uploading';
  return complaints.length > 0 || (habits.uploadsAtOnce && !goesWithForm) ? 'unsure' : 'taken';
}

/** An uploaded file's name has left the page, though no Remove button was seen. Some widgets list only the latest. */
function uptakeOfVanished({ left, from }: Picked, { listsNames }: Habits): Uptake | null {
  if (left === 'after a press') return listsNames ? null : 'unsure';
  const isTidied = left === 'at once' ? !listsNames : isFileInput(from) && from.multiple;
  return isTidied ? 'taken' : 'unsure';
}

function uptakeOfUnlisted(one: Picked, { slot, listed, habits }: Seen): Uptake | null {
  const row = slot?.row ?? one.row;
  if (row?.isConnected === false) return null;
  if (one.shown && !holds(one)) return one.upload ? uptakeOfVanished(one, habits) : null;
  const complaints = one.complaints ?? newComplaints(one, row);
  if (complaints.some(({ plain }) => plain)) return 'refused';
  if (one.upload) return habits.listsNames ? 'unsure' : 'taken';
  if (holds(one)) {
    if (slot && awaitsUpload(one, slot, listed)) return null;
    const isOddOneOut = one.from.clientWidth < MIN_SHOWN_WIDTH && (habits.listsNames || habits.uploadsAtOnce);
    return complaints.length > 0 || isOddOneOut ? 'unsure' : 'taken';
  }
  if (!one.handed) return null;
  const status = row ? statusOf(row) : '';
  if (complaints.length > 0 || one.ignored || (slot?.kinds.length && ABSENT.test(status))) return 'refused';
  const isShownByType = listed.some(
    ({ name, kinds }) => !name && kinds.some((kind) => one.attachment.asked.includes(kind)),
  );
  return isShownByType || (status !== one.before.status && !habits.uploadsAtOnce && !habits.keepsInInputs)
    ? 'taken'
    : 'unsure';
}

/** Some other answer is at least as common as this one. */
function isOddAnswer(shape: string | undefined, shapes: string[]): boolean {
  const count = (some: string | undefined) => shapes.filter((other) => other === some).length;
  return shapes.some((other) => other !== shape && count(other) >= count(shape));
}

/** Whether the portal took a file: first by its upload's answer, then by what the page shows. `null` once it is gone. */
export function uptakeOf(one: Picked, seen: Seen): Uptake | null {
  const { entries, slot, habits } = seen;
  if (entries.length === 0 && one.removing && (one.shown || !holds(one))) return null;
  if (one.upload && one.upload.state !== 'taken') return one.upload.state;
  const uptake = entries.length > 0 ? uptakeOfListed(one, seen) : uptakeOfUnlisted(one, seen);
  // A wizard hides a step's error messages along with the step.
  const row = slot?.row ?? one.row;
  if (!isElement(row) || isShown(row)) one.seenAs = uptake;
  else if (uptake === 'taken' && (one.seenAs === 'refused' || one.seenAs === 'unsure')) return one.seenAs;
  return uptake === 'taken' && one.upload && isOddAnswer(one.upload.shape, habits.shapes) ? 'unsure' : uptake;
}
