import { Button } from '../parts/Button';

interface Props {
  total: number;
  size: number;
  offset: number;
  onTurn(offset: number): void;
}

export function Pages({ total, size, offset, onTurn }: Props) {
  if (offset === 0 && total <= size) return null;
  const turn = (by: number) => () => {
    onTurn(offset + by);
    scrollTo(0, 0);
  };
  return (
    <nav className="row spread" aria-label="Pages">
      <Button disabled={offset === 0} onClick={turn(-size)}>
        Previous
      </Button>
      <span className="muted">
        Page {offset / size + 1} of {Math.ceil(total / size)}
      </span>
      <Button disabled={offset + size >= total} onClick={turn(size)}>
        Next
      </Button>
    </nav>
  );
}
