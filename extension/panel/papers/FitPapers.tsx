import { Scissors } from 'lucide-react';
import browser from 'webextension-polyfill';
import { useAction } from '../desk/service';
import { Button } from '../parts/Button';
import { Card } from '../parts/Card';

/** Runs in the page, so it can use nothing from here. */
const countSlots = () => window.claimShieldSentry?.layout().slots.length ?? 0;

/** The preview opens on the page itself, in the frame that has the most slots. */
async function openFixer(tabId: number): Promise<void> {
  const frames = await browser.scripting.executeScript({ target: { tabId, allFrames: true }, func: countSlots });
  const [form] = frames.sort((one, other) => Number(other.result) - Number(one.result));
  if (!form?.result) throw new Error("This page has no place for files. Open the portal's form for documents first.");
  await browser.scripting.executeScript({ target: { tabId, frameIds: [form.frameId] }, files: ['/fixer.js'] });
}

export function FitPapers({ tabId }: { tabId: number }) {
  const open = useAction(() => openFixer(tabId));
  return (
    <Card title="Attach scans">
      <p className="muted">Split a merged scan, shrink each paper, and put it in its slot on this page.</p>
      <div>
        <Button icon={Scissors} {...open}>
          Fit papers to this form
        </Button>
      </div>
    </Card>
  );
}
