import { payerTerms } from '@shared/api/payers';
import { InputError } from '@shared/input-error';
import { describeIssues } from '@shared/schema/issues';
import { savePayer } from '../../desk/payers/save-payer';
import { withDataFolder } from '../../server/service/open-data-folder';
import { type Options, print } from '../terminal/options';

export async function addPayer([name, ...otherNames]: string[], options: Options & { escalation?: string }) {
  const { data, error } = payerTerms.safeParse({ name, otherNames, escalation: options.escalation });
  if (error) throw new InputError(describeIssues(error));
  const added = await withDataFolder(options, ({ ledger, operator }) =>
    ledger.write(operator, (change) => savePayer(change, data)),
  );
  print(options, added, ({ id }) => `${name} is added. Its id is ${id}.`);
}
