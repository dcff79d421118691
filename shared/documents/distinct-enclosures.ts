import type { Enclosure } from './enclosure';

const FILE_EXTENSION = /\.[a-z]{3,4}$/i;

const contentsOf = ({ pagesByKind, facts }: Enclosure) => JSON.stringify([pagesByKind, facts]);

/** The ways to tell that a portal's entry is a file that the desk holds, surest first. */
const SAME_PAPER: ((listed: Enclosure, held: Enclosure) => boolean)[] = [
  // Two different papers can both be called scan.pdf.
  (listed, held) =>
    listed.name.toLowerCase() === held.name.toLowerCase() &&
    (listed.kinds.length === 0 || listed.kinds.some((kind) => held.kinds.includes(kind))),
  // Portals rename what they are sent.
  (listed, held) =>
    listed.state === 'read' &&
    held.state === 'read' &&
    listed.facts.length > 0 &&
    contentsOf(listed) === contentsOf(held),
  // Some portals list only the slot that a file went in.
  (listed, held) =>
    listed.state === 'unread' &&
    held.source === 'sent' &&
    !FILE_EXTENSION.test(listed.name) &&
    listed.kinds.length > 0 &&
    listed.kinds.every((kind) => held.kinds.includes(kind)),
];

/** Each paper once, where the portal lists a file that was also sent or dropped here. The copy that was read stays. */
export function distinctEnclosures(enclosures: Enclosure[]): Enclosure[] {
  const unpaired = new Set(enclosures);
  const copies = new Set<Enclosure>();
  for (const isSame of SAME_PAPER) {
    for (const listed of [...unpaired].filter(({ source }) => source === 'listed')) {
      const held = [...unpaired].find((other) => other.source !== 'listed' && isSame(listed, other));
      if (!held) continue;
      unpaired.delete(listed);
      unpaired.delete(held);
      copies.add(listed.state === 'read' && held.state !== 'read' ? held : listed);
    }
  }
  return enclosures.filter((enclosure) => !copies.has(enclosure));
}
