import type { Advice } from '../../claims/book/advice';
import type { Contents } from '../../documents/files/contents';
import { InputError } from '../../input-error';
import type { Day } from '../../text/dates';
import { type Sheet, TABLE_FILES } from '../registers/table';
import { printedAdvice } from './printed-advice';
import { readAdvice } from './read-advice';

/** A file, with the two ways to open it. The panel and the commands each have their own. */
interface AdviceFile {
  name: string;
  sheets(): Promise<Sheet[]>;
  contents(): Promise<Contents>;
}

export const noAdviceIn = (name: string) =>
  new InputError(`${name}: it holds no table of paid claims, with a claim number and the net sum paid on each row.`);

/** The advice in a file of any format, or `null` for a letter or a page that is none. */
export async function adviceInFile({ name, sheets, contents }: AdviceFile, today: Day): Promise<Advice | null> {
  const ending = TABLE_FILES.split(',').find((one) => name.toLowerCase().endsWith(one));
  // Text is far more often a letter, whose quotation marks need not close.
  const tables = ending === '.txt' ? await sheets().catch(() => []) : ending ? await sheets() : [];
  const advice = readAdvice(tables, today);
  if (advice && (ending !== '.txt' || advice.claims.filter(({ claimNumber }) => claimNumber).length > 1)) return advice;
  if (tables.some((sheet) => sheet.name)) throw noAdviceIn(name);
  return printedAdvice(await contents(), today);
}
