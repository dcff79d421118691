import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface Props extends ComponentProps<'button'> {
  /** A view has one `primary` button. */
  look?: 'primary' | 'usual' | 'quiet';
  icon?: LucideIcon;
  busy?: boolean;
}

/** A busy button is not `disabled`, which would throw the keyboard's focus back to the top of the panel. */
export function Button({
  look = 'usual',
  icon: Icon,
  busy = false,
  className = '',
  children,
  onClick,
  ...rest
}: Props) {
  return (
    <button
      type="button"
      className={`button ${look} ${className}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </button>
  );
}
