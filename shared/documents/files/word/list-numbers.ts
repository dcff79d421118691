import { listNumber } from '../list-number';
import { allOf, runOf, settingOf } from './word-xml';

const byId = (parent: Document | Element | undefined, tag: string, id: string) =>
  new Map(allOf(parent, tag).map((element) => [element.getAttribute(id) ?? '', element]));

/** Writes each numbered paragraph's number before its words, counting as Word does. */
export function printListNumbers(document: Document, numbering: Document, styleSheet: Document): void {
  const styles = byId(styleSheet, 'w:style', 'w:styleId');
  const nextNumber = listCounter(numbering);
  for (const settings of allOf(document, 'w:pPr')) {
    const paragraph = settings.parentNode as Element;
    if (paragraph.nodeName !== 'w:p') continue;
    const style = styles.get(settingOf(settings, 'w:pStyle') ?? '');
    const setting = (tag: string) => settingOf(settings, tag) ?? settingOf(style, tag);
    const number = nextNumber(setting('w:numId') ?? '', Number(setting('w:ilvl') ?? 0));
    if (number) paragraph.insertBefore(runOf(`${number} `, paragraph), settings.nextSibling);
  }
}

/** Lists of one design share their count, unless a list says where it starts. */
function listCounter(numbering: Document): (listId: string, depth: number) => string | null {
  const lists = byId(numbering, 'w:num', 'w:numId');
  const designs = new Map(
    [...byId(numbering, 'w:abstractNum', 'w:abstractNumId')].map(([id, design]) => [
      id,
      { levels: byId(design, 'w:lvl', 'w:ilvl'), counts: [] as number[] },
    ]),
  );
  const begun = new Set<string>();
  return (listId, depth) => {
    const list = lists.get(listId);
    const design = designs.get(settingOf(list, 'w:abstractNumId') ?? '');
    if (!design?.levels.has(`${depth}`)) return null;
    const { levels, counts } = design;
    const setting = (at: number, tag: string) => settingOf(levels.get(`${at}`), tag);
    const startOf = (at: number) => Number(setting(at, 'w:start') ?? 1);
    const override = byId(list, 'w:lvlOverride', 'w:ilvl').get(`${depth}`);
    const restart = begun.has(`${listId} ${depth}`) ? undefined : settingOf(override, 'w:startOverride');
    begun.add(`${listId} ${depth}`);
    counts[depth] = restart ? Number(restart) : (counts[depth] ?? startOf(depth) - 1) + 1;
    counts.length = depth + 1;
    if (setting(depth, 'w:numFmt') === 'bullet') return '•';
    return (setting(depth, 'w:lvlText') ?? '').replace(/%(\d)/g, (_, level) =>
      listNumber(counts[level - 1] ?? startOf(level - 1), setting(level - 1, 'w:numFmt') ?? 'decimal'),
    );
  };
}
