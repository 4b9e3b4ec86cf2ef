import { Building2, Plus } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { Button } from '../shared/button';
import { EmptyState } from '../shared/notice';
import { AddFirmsDialog } from './firms/add-firms';
import { goTo } from './route';
import { Screen } from './screen';

/** What a screen shows before anything is collected. */
export function NoFirms({ title }: { title: string }) {
  const [adding, setAdding] = useState(false);
  const actions = (
    <>
      <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
        Add firms
      </Button>
      <Button onClick={() => goTo({ screen: 'backup' })}>Restore a backup</Button>
    </>
  );
  return (
    <Screen title={title}>
      <EmptyState icon={Building2} title="No firms yet" actions={actions}>
        Open an investor’s portfolio page and click Assay in the toolbar, or add a list of firms here.
      </EmptyState>
      {adding && <AddFirmsDialog onClose={() => setAdding(false)} />}
    </Screen>
  );
}
