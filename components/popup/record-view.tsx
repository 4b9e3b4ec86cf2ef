import { Crosshair } from 'lucide-preact';
import { showOnPage } from '../../lib/platform/tab-calls';
import { RecordDetail } from '../evidence/record-detail';
import { Button } from '../shared/button';
import { showToast } from '../shared/toasts';
import { Sheet } from './sheet';
import type { Site } from './use-site';

interface RecordViewProps {
  site: Site;
  id: string;
  onOpen: (id: string) => void;
  onBack: () => void;
}

/** One record with its sources and history, and the way to its card on the live page. */
export function RecordView({ site: { tab, holdings }, id, onOpen, onBack }: RecordViewProps) {
  const { name, website } = holdings.find((holding) => holding.id === id)?.values ?? {};
  async function show() {
    if (tab && name && !(await showOnPage(tab.id, { name, website }))) {
      showToast(`${name} is not on the page in view. Click a quote to see the stored page.`);
    }
  }
  const tools = name && (
    <Button variant="quiet" compact icon={Crosshair} onClick={show}>
      Show on page
    </Button>
  );
  return (
    <Sheet label="Record" tools={tools} onBack={onBack}>
      <RecordDetail id={id} onOpenRecord={onOpen} />
    </Sheet>
  );
}
