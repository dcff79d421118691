import { Paperclip } from 'lucide-react';
import { useRef } from 'react';
import { DropZone, isFileDropItem } from 'react-aria-components';
import { Button } from './Button';

interface Props {
  /** What is wanted, as in "Drop a letter here". */
  what: string;
  accept?: string;
  multiple?: boolean;
  onFiles(files: File[]): void;
}

export function FileDrop({ what, accept, multiple = false, onFiles }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <DropZone
      className="drop-zone"
      aria-label={`Drop ${what}`}
      onDrop={async ({ items }) =>
        onFiles(await Promise.all(items.filter(isFileDropItem).map((item) => item.getFile())))
      }
    >
      <span className="muted">Drop {what} here, or </span>
      <Button look="quiet" icon={Paperclip} onClick={() => picker.current?.click()}>
        choose {multiple ? 'files' : 'a file'}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        aria-label={`Choose ${what}`}
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          target.value = '';
        }}
      />
    </DropZone>
  );
}
