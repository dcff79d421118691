import { openDataFolder } from '../server/service/open-data-folder';

// A process for a test to kill: it adds audit entries to the data folder that it is given, without end.
const { ledger, operator } = await openDataFolder({ data: process.argv[2], env: {} });
for (let count = 1; ; count++) {
  await ledger.write(operator, (change) => change.audit('test.note', `${process.pid}`));
  if (count === 1) process.send('writing');
  await new Promise((resolve) => setTimeout(resolve, 2));
}
