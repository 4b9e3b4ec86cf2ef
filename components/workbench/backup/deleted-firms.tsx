import { Undo2 } from 'lucide-preact';
import { deletedFirms } from '../../../lib/storage/trash';
import { Button } from '../../shared/button';
import { command } from '../../shared/decide';
import { attempt } from '../../shared/toasts';
import { useLive } from '../../shared/use-live';
import { countOf, formatAgo } from '../../shared/wording';
import { Card } from '../screen';

export function DeletedFirms() {
  const deleted = useLive(deletedFirms, []);
  if (!deleted?.length) return null;
  return (
    <Card title="Deleted firms" about="They are erased a day after you delete them.">
      <ul class="divided">
        {deleted.map(({ trashId, name, records, deletedAt }) => (
          <li key={trashId} class="row">
            <strong>{name}</strong>
            <span class="grow muted">
              {countOf(records, 'record')}, deleted {formatAgo(deletedAt)}
            </span>
            <Button icon={Undo2} onClick={() => attempt(() => command('undeleteInvestor', { trashId }))}>
              Bring back
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}
