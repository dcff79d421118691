import { Copy } from 'lucide-react';
import { useAction } from '../desk/service';
import { toast } from '../desk/toasts';
import { Button } from './Button';

export const useCopyText = (text: string) =>
  useAction(() => navigator.clipboard.writeText(text).then(() => toast('Copied.')));

export function Copyable({ label, text, large = false }: { label: string; text: string; large?: boolean }) {
  const copy = useCopyText(text);
  return (
    <div className="row">
      <div className="grow stack tight">
        <span className="muted">{label}</span>
        <output aria-label={label} className={large ? 'secret figure' : 'secret'}>
          {text}
        </output>
      </div>
      <Button look="quiet" icon={Copy} aria-label={`Copy the ${label.toLowerCase()}`} {...copy} />
    </div>
  );
}
