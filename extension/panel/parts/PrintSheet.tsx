import './printed.css';
import { type ReactNode, useRef } from 'react';
import printedStyles from './printed.css?inline';
import { FormSheet } from './Sheet';

/** It is printed from a tab of its own, so that nothing else of the panel is on the paper. */
function print(title: string, pages: HTMLElement | null) {
  const tab = window.open();
  if (!tab || !pages) throw new Error('The browser did not open a tab to print from.');
  const styles = Object.assign(tab.document.createElement('style'), { textContent: printedStyles });
  tab.document.title = title;
  tab.document.body.append(styles, pages.cloneNode(true));
  tab.addEventListener('afterprint', () => tab.close());
  tab.print();
}

interface Props {
  title: string;
  /** Shown above the pages, and not printed. */
  notice?: ReactNode;
  onClose(): void;
  children: ReactNode;
}

/** Shows what will be printed. Each child of the class `printed` starts a page. */
export function PrintSheet({ title, notice, onClose, children }: Props) {
  const pages = useRef<HTMLDivElement>(null);
  return (
    <FormSheet title={title} action="Print" onClose={onClose} onSubmit={() => print(title, pages.current)}>
      {notice}
      <div ref={pages}>{children}</div>
    </FormSheet>
  );
}
