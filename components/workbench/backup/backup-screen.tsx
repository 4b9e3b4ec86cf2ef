import { Download, Eraser, FileUp, Undo2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { deletedFirms } from '../../../lib/storage/investors';
import { getSettings } from '../../../lib/storage/settings';
import { storageUse } from '../../../lib/storage/upkeep';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { Button, FileButton } from '../../shared/button';
import { command } from '../../shared/decide';
import { Notice } from '../../shared/notice';
import { attempt, showToast } from '../../shared/toasts';
import { useLive } from '../../shared/use-live';
import { formatAgo, formatBytes } from '../../shared/wording';
import { firms } from '../library';
import { Card, Cards, Figures, Screen } from '../screen';
import { backUp, restore, restoreOutcome, task } from './backup-task';

function DeletedFirms() {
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

function TaskProgress() {
  return task.value ? (
    <label class="row grow muted">
      <progress value={task.value.share} />
      {task.value.label}…
    </label>
  ) : null;
}

function Storage() {
  const use = useLive(storageUse, []);
  const [pruning, setPruning] = useState(false);
  const prune = async () => {
    setPruning(true);
    const pruned = await attempt(() => command('pruneEvidence', {}));
    setPruning(false);
    if (!pruned) return;
    showToast(
      pruned.pages > 0
        ? `Removed ${countOf(pruned.pages, 'stored page')} (${formatBytes(pruned.bytes)}).`
        : 'Every stored page is cited by a record, so nothing was removed.',
    );
  };
  const figures = {
    'In use': use ? formatBytes(use.bytes) : '–',
    Firms: formatNumber(firms.value?.length ?? 0),
    Records: use ? formatNumber(use.records) : '–',
    'Stored pages': use ? formatNumber(use.evidencePages) : '–',
  };
  return (
    <Card
      title="Storage"
      about="Assay keeps each page that it read as evidence. Pruning removes only pages that no record cites."
    >
      <Figures figures={figures} />
      <p>
        <Button icon={Eraser} disabled={pruning || Boolean(task.value)} onClick={prune}>
          Prune evidence
        </Button>
      </p>
    </Card>
  );
}

export function BackupScreen() {
  const settings = useLive(getSettings, []);
  const busy = Boolean(task.value);
  const writing = task.value?.stage === 'writing';
  const outcome = restoreOutcome.value;
  return (
    <Screen title="Backup" busy={!settings || !firms.value}>
      <Cards>
        <Card
          size="half"
          title="Back up"
          about="One file with every firm, record, decision, stored page and setting, but no API key. Uninstalling Assay erases the browser’s copy."
        >
          <div class="row">
            <Button variant="primary" icon={Download} disabled={busy} onClick={backUp}>
              Back up now
            </Button>
            {writing ? (
              <TaskProgress />
            ) : (
              <p class="muted">
                {settings?.lastBackupAt ? `Last backup ${formatAgo(settings.lastBackupAt)}` : 'No backup yet'}
              </p>
            )}
          </div>
        </Card>
        <Card
          size="half"
          title="Restore"
          about="Merges your own or a colleague’s backup with what is here. Your settings stay, and decisions that oppose yours go to Review."
        >
          <div class="row">
            <FileButton icon={FileUp} disabled={busy} onFile={restore}>
              Restore a backup
            </FileButton>
            {!writing && <TaskProgress />}
          </div>
          {outcome && (
            <Notice kind={outcome.kind} title={outcome.title}>
              {outcome.text}
            </Notice>
          )}
        </Card>
        <Storage />
        <DeletedFirms />
      </Cards>
    </Screen>
  );
}
