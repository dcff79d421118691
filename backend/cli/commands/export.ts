import { formatDay } from '@shared/claims/dates';
import { PAYERS } from '@shared/claims/payers';
import { REASONS } from '@shared/claims/reasons';
import { RESULTS } from '@shared/history/outcome';
import { withDataFolder } from '../../data-folder';
import { type ExportedLine, exportHistory } from '../../history/export-history';
import { type Options, print } from '../options';

const describe = (line: ExportedLine) =>
  line.type === 'bulletin'
    ? `${formatDay(line.effectiveOn)}  Bulletin  ${PAYERS[line.payer].name}: ${line.text}`
    : `${formatDay(line.decidedOn)}  ${line.claimNumber}  ${PAYERS[line.payer].name}  ${REASONS[line.reason].name}: ${RESULTS[line.result].name}`;

export async function exportAll(options: Options): Promise<void> {
  for (const line of await withDataFolder(options, ({ ledger }) => exportHistory(ledger)))
    print(options, line, describe);
}
