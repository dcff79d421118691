import { DESK_STAFF } from '@shared/api/endpoint';
import { TABLE_FILES, TABLE_FORMATS } from '@shared/reading/registers/table';
import { useState } from 'react';
import { ask } from '../desk/service';
import { useSession } from '../desk/session';
import { Card } from '../parts/Card';
import { ExportButtons } from '../parts/ExportButtons';
import { FileDrop } from '../parts/FileDrop';
import { ImportSheet } from './ImportSheet';
import { LastImport } from './LastImport';

export function Register() {
  const { person, synthetic } = useSession();
  const [file, setFile] = useState<File>();
  if (!DESK_STAFF.some((role) => person.roles.includes(role))) return null;
  return (
    <Card title="Your register">
      <p className="muted">
        Bring your Excel or CSV register as you keep it: all claims, or only appeals. You see how it is read before
        anything is added, and you can undo it.
      </p>
      <FileDrop what="a register" accept={`${TABLE_FILES},.jsonl,.json`} onFiles={([first]) => setFile(first)} />
      {file && <ImportSheet file={file} onClose={() => setFile(undefined)} />}
      <LastImport />
      <h3>Export the history</h3>
      <ExportButtons
        name={`ClaimShield history${synthetic ? ' SYNTHETIC' : ''}`}
        formats={[...TABLE_FORMATS, 'jsonl']}
        fetchFile={(format) => ask('exportRegister', { format })}
      />
    </Card>
  );
}
