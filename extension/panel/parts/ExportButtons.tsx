import { fromBase64 } from '@exodus/bytes/base64.js';
import { Download } from 'lucide-react';
import { useAction } from '../desk/service';
import { Button } from './Button';
import { saveFile } from './save-file';

const NAMES = { xlsx: 'Excel', csv: 'CSV', jsonl: 'JSON Lines' };

interface Props<Format> {
  /** The file's name, without its ending. */
  name: string;
  formats: readonly Format[];
  fetchFile(format: Format): Promise<{ base64: string }>;
}

function ExportButton<Format extends keyof typeof NAMES>({
  name,
  format,
  fetchFile,
}: Omit<Props<Format>, 'formats'> & { format: Format }) {
  const save = useAction(async () => saveFile(`${name}.${format}`, fromBase64((await fetchFile(format)).base64)));
  return (
    <Button look="quiet" icon={Download} aria-label={`Export as ${NAMES[format]}`} {...save}>
      {NAMES[format]}
    </Button>
  );
}

export const ExportButtons = <Format extends keyof typeof NAMES>({ formats, ...file }: Props<Format>) => (
  <div className="row wrap">
    {formats.map((format) => (
      <ExportButton key={format} format={format} {...file} />
    ))}
  </div>
);
