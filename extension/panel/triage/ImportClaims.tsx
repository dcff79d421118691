import { TABLE_FILES } from '@shared/reading/registers/table';
import { useState } from 'react';
import { Fold } from '../parts/Card';
import { FileDrop } from '../parts/FileDrop';
import { ImportSheet } from '../register/ImportSheet';

export function ImportClaims() {
  const [file, setFile] = useState<File>();
  return (
    <Fold card title="Import closed claims">
      <p className="muted">
        One claim a row, with its number and date of intimation. Add the phone, payee account, address, vehicle and
        provider where you have them. A verdict needs its closing date. You see how it is read before anything is added.
      </p>
      <FileDrop
        what="a CSV, XLSX or JSONL file"
        accept={`${TABLE_FILES},.jsonl`}
        onFiles={([first]) => setFile(first)}
      />
      {file && <ImportSheet file={file} holds="closed" onClose={() => setFile(undefined)} />}
    </Fold>
  );
}
