import type { CaseFile } from '@shared/api/cases';
import { type BillLine, hasCut } from '@shared/claims/deductions/bill-line';
import { TABLE_FILES } from '@shared/reading/registers/table';
import { counted } from '@shared/text/counted';
import { useMutation } from '@tanstack/react-query';
import { sheetsOfFile } from '../desk/dropped-table';
import { textOfFile } from '../desk/text-of-file';
import { toast } from '../desk/toasts';
import { FileDrop } from '../parts/FileDrop';
import { Loading } from '../parts/Loaded';
import { Failure } from '../parts/Notice';
import { saveLines } from './LineSheet';

/** A text file is more often a letter, and a letter must not leave the browser. */
const isSpreadsheet = ({ name }: File) =>
  TABLE_FILES.split(',').some((ending) => ending !== '.txt' && name.toLowerCase().endsWith(ending));

export function BillSource({ file, given }: { file: CaseFile; given: BillLine[] }) {
  const taking = useMutation({
    async mutationFn(dropped: File) {
      const { linesOfLetter, linesOfSheets } = await import('@shared/reading/letter/bill-lines');
      const lines = isSpreadsheet(dropped)
        ? linesOfSheets(await sheetsOfFile(dropped))
        : linesOfLetter(await textOfFile(dropped), file.claim.claimNumber ?? '');
      await saveLines(file, [...(lines.some(hasCut) ? [] : given.filter(hasCut)), ...lines]);
      toast(`Took ${counted(lines.length, 'line')} from ${dropped.name}.`);
    },
    meta: { showsOwnError: true },
  });
  if (taking.isPending) return <Loading>Reading the lines…</Loading>;
  return (
    <>
      <FileDrop what="a settlement letter or a bill" onFiles={([dropped]) => dropped && taking.mutate(dropped)} />
      <p className="muted">A PDF, a scan, CSV or XLSX. A settlement replaces the lines; a bill is added to the cuts.</p>
      <Failure error={taking.error} />
    </>
  );
}
