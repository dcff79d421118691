import type { ReadClaim } from '@shared/reading/reading';
import { useMutation } from '@tanstack/react-query';
import { ClipboardPaste, FileText } from 'lucide-react';
import browser from 'webextension-polyfill';
import type { ActiveTab } from '../desk/use-active-tab';
import { Button } from '../parts/Button';
import { TextArea } from '../parts/Field';
import { FileDrop } from '../parts/FileDrop';
import { Loading } from '../parts/Loaded';
import { Failure } from '../parts/Notice';
import { FormSheet, SheetButton } from '../parts/Sheet';
import { fetchPortalFile } from './portal-file';
import { textOfFile } from './text-of-file';

async function claimsIn(text: string): Promise<ReadClaim[]> {
  const claims = (await import('@shared/reading/read-text')).readText(text);
  if (claims.length === 0)
    throw new Error('No claim was found in that. If it is a report or a bill, drop it on its claim, under Enclosures.');
  return claims;
}

/** The letter that a portal has opened in the tab itself, such as a PDF. */
const fileInTab = async (tabId: number) =>
  fetchPortalFile((await browser.tabs.get(tabId)).url ?? '', 'a PDF or an image');

interface Props {
  tab: ActiveTab;
  enrolled: boolean;
  onRead(claims: ReadClaim[]): void;
}

export function LetterDrop({ tab, enrolled, onRead }: Props) {
  const reading = useMutation({
    mutationFn: async (files: File[] | Promise<File>) => {
      const texts = await Promise.all([await files].flat().map(textOfFile));
      return claimsIn(texts.join('\n\n'));
    },
    meta: { showsOwnError: true },
  });
  const read = (files: File[] | Promise<File>) => reading.mutate(files, { onSuccess: onRead });
  if (reading.isPending) return <Loading>Reading the letter…</Loading>;
  return (
    <>
      <FileDrop what="a payer's letter" multiple onFiles={read} />
      <Failure error={reading.error} />
      <div className="row wrap">
        <SheetButton look="quiet" icon={ClipboardPaste} label="Paste an e-mail">
          {(close) => (
            <FormSheet
              title="Paste a letter or e-mail"
              action="Read it"
              onClose={close}
              onSubmit={async ({ text }) => onRead(await claimsIn(text('text')))}
            >
              <TextArea label="Its text" name="text" rows={10} autoFocus required />
            </FormSheet>
          )}
        </SheetButton>
        {enrolled && (
          <Button look="quiet" icon={FileText} onClick={() => read(fileInTab(tab.id))}>
            Read this tab's PDF
          </Button>
        )}
      </div>
    </>
  );
}
