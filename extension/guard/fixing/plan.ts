import { fromBase64 } from '@exodus/bytes/base64.js';
import { formatSize, MEGABYTE } from '@shared/documents/packing/format-size';
import { base64Of } from '../../files/base64';
import type { ShownPage } from '../../files/packing-job';
import { askWorker } from '../../messages/ask-worker';
import type { Slot } from '../attachments/slots';
import { type Place, placesFor, placesOf } from './places';
import { filesIn, put, save } from './put';

/** A message to the worker holds 64 MiB at most, and base64 adds a third. */
const MAX_BYTES = 50 * MEGABYTE;
const MEDIA_TYPES = { pdf: 'application/pdf', jpg: 'image/jpeg' };

export type Page = ShownPage & { original: File; picture: ImageBitmap };

/** The pages that are meant for one slot, and the files that they came to. */
export interface Pile {
  place: Place;
  pages: Page[];
  /** `null` while they are being made. */
  files: File[] | null;
  trouble: string;
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
const isSameFile = (one: File, other: File) =>
  one.name === other.name && one.size === other.size && one.lastModified === other.lastModified;

/** Which pages go to which slot. The form is not touched until `carryOut`. */
export class Plan {
  readonly piles: Pile[];
  readonly pages: Page[] = [];
  readonly troubles: string[] = [];
  /** The name of the file that is being read. */
  reading = '';
  /** The clerk's own limit, which outranks what was read on the form. */
  maxBytes: number | null = null;
  private isClosed = false;

  constructor(
    private readonly slots: () => Slot[],
    private readonly onChange: () => void,
  ) {
    this.piles = placesOf(slots()).map((place) => ({ place, pages: [], files: [], trouble: '' }));
  }

  get leftOut(): Page[] {
    return this.pages.filter((page) => !this.piles.some(({ pages }) => pages.includes(page)));
  }

  get isBusy(): boolean {
    return this.reading !== '' || this.piles.some(({ files }) => !files);
  }

  /** The files in a slot that are not among those being packed. */
  othersIn({ place }: Pile): File[] {
    return filesIn(place.slot.element).filter((file) => !this.pages.some(({ original }) => original === file));
  }

  /** The files in a slot that gets no page, whose pages would otherwise be sent as well. */
  takenFrom(pile: Pile): File[] {
    const others = this.othersIn(pile);
    return pile.pages.length > 0 ? [] : filesIn(pile.place.slot.element).filter((file) => !others.includes(file));
  }

  async add(originals: File[]): Promise<void> {
    for (const original of originals) {
      if (this.isClosed) break;
      this.reading = original.name;
      this.onChange();
      await this.open(original).catch((error) => this.troubles.push(`${original.name}: ${messageOf(error)}`));
    }
    this.reading = '';
    if (this.isClosed) this.close();
    else this.refit(this.piles);
  }

  move(page: Page, from: Pile | undefined, to: Pile | undefined): void {
    if (from) from.pages = from.pages.filter((other) => other !== page);
    if (to) to.pages = this.pages.filter((other) => other === page || to.pages.includes(other));
    this.refit([from, to].filter((pile) => pile !== undefined));
  }

  limitTo(maxBytes: number | null): void {
    this.maxBytes = maxBytes;
    this.refit(this.piles);
  }

  /** Puts each pile's files in its slot, and says what became of them. */
  async carryOut(): Promise<{ pile: Pile; wasPut: boolean }[]> {
    const done = [];
    for (const pile of this.piles) {
      const { place, files } = pile;
      if (this.takenFrom(pile).length > 0) {
        put(place.slot.element, this.othersIn(pile));
        done.push({ pile, wasPut: true });
      }
      if (!files?.length) continue;
      const slot = place.byHand ? undefined : this.slotOf(place);
      const wasPut = slot !== undefined && put(slot, [...(place.inParts ? this.othersIn(pile) : []), ...files]);
      if (!wasPut) files.forEach(save);
      done.push({ pile, wasPut });
      // The page may redraw its form after each pick.
      await new Promise((resolve) => setTimeout(resolve));
    }
    return done;
  }

  close(): void {
    this.isClosed = true;
    askWorker('closePapers', { files: [...new Set(this.pages.map(({ file }) => file))] }).catch(() => {});
  }

  private slotOf({ slot }: Place): Element | undefined {
    if (slot.element.isConnected) return slot.element;
    const same = this.slots().filter(({ label }) => label === slot.label);
    return same.length === 1 ? same[0]?.element : undefined;
  }

  private async open(original: File): Promise<void> {
    if (original.size > MAX_BYTES)
      throw new Error(`it is larger than ${formatSize(MAX_BYTES)}. Scan it in two halves.`);
    if (this.pages.some((page) => isSameFile(page.original, original))) throw new Error('it is here already.');
    const places = this.piles.map(({ place }) => place);
    const pages = await askWorker('openPapers', { name: original.name, base64: await base64Of(original) });
    // Handwriting that is only too large stays in the slot that the clerk gave it.
    const isUntold = pages.every(({ kinds, guessed }) => guessed || kinds.length === 0);
    const home = isUntold && places.find(({ slot }) => filesIn(slot.element).includes(original));
    for (const shown of pages) {
      const page = { ...shown, original, picture: await createImageBitmap(new Blob([fromBase64(shown.base64)])) };
      const own = home ? [home] : placesFor(page.kinds, places);
      this.pages.push(page);
      for (const pile of this.piles) if (own.includes(pile.place)) pile.pages.push(page);
    }
  }

  private refit(piles: Pile[]): void {
    for (const pile of piles) void this.make(pile);
    this.onChange();
  }

  private async make(pile: Pile): Promise<void> {
    // A new list marks this as the latest asking, whose answer alone counts.
    const pages = [...pile.pages];
    Object.assign(pile, { pages, files: pages.length > 0 ? null : [], trouble: '' });
    if (pages.length === 0) return;
    const { slot, maxBytes, type, inParts } = pile.place;
    const made = await askWorker('fitPages', {
      name: slot.kinds[0] ?? (inParts ? null : 'papers'),
      pages: pages.map(({ file, number }) => ({ file, number })),
      limits: { maxBytes: this.maxBytes ?? maxBytes, type, inParts },
    }).then(
      (files) => ({
        files: files.map(({ name, base64 }) => new File([fromBase64(base64)], name, { type: MEDIA_TYPES[type] })),
      }),
      (error) => ({ files: [], trouble: messageOf(error) }),
    );
    if (pile.pages !== pages) return;
    Object.assign(pile, made);
    this.onChange();
  }
}
