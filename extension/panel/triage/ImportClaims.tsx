import { TABLE_FILES } from '@shared/reading/registers/table';
import { useMutation } from '@tanstack/react-query';
import { droppedFile } from '../desk/dropped-table';
import { send } from '../desk/service';
import { Fold } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { Loading } from '../parts/Loaded';
import { Notice } from '../parts/Notice';

export function ImportClaims() {
  const { mutate, isPending, data, error } = useMutation({
    mutationFn: async (file: File) => send('importClaims', await droppedFile(file)),
    meta: { showsOwnError: true },
  });
  return (
    <Fold card title="Import closed claims">
      <p className="muted">
        One claim a row, with its number and date of intimation. Add the phone, payee account, address, vehicle,
        provider, verdict and closing date where you have them.
      </p>
      <FileDrop
        what="a CSV, XLSX or JSONL file"
        accept={`${TABLE_FILES},.jsonl`}
        onFiles={([file]) => file && mutate(file)}
      />
      {isPending && <Loading>Importing…</Loading>}
      {data && (
        <Notice
          tone="good"
          role="status"
        >{`${data.imported} imported, ${data.unchanged} unchanged. ${data.notes.join(' ')}`}</Notice>
      )}
      {error && (
        <Notice tone="bad" role="alert" title="Nothing was imported">
          <p className="lines">{error.message}</p>
        </Notice>
      )}
    </Fold>
  );
}
