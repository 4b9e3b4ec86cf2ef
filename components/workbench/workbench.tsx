import {
  Building2,
  ChartColumn,
  DatabaseBackup,
  Download,
  GitCompareArrows,
  History,
  ListChecks,
  type LucideIcon,
  Settings as SettingsIcon,
  Table2,
} from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { runsIn } from '../../lib/storage/runs';
import { Review } from '../review/review';
import { Settings } from '../settings/settings';
import { attempt, Toasts } from '../shared/toasts';
import { useLive } from '../shared/use-live';
import { formatNumber } from '../shared/wording';
import { BackupScreen } from './backup/backup-screen';
import { ChangesScreen } from './changes/changes-screen';
import { ExportsScreen } from './exports/exports-screen';
import { HeldBackDialog } from './exports/held-back';
import { FirmsScreen } from './firms/firms-screen';
import { openLibrary, reviewCounts } from './library';
import { FirmPicker } from './pickers';
import { QualityScreen } from './quality/quality-screen';
import { RecordsScreen } from './records/records-screen';
import { linkTo, route } from './route';
import { RunsScreen } from './runs/runs-screen';
import { Screen } from './screen';
import './workbench.css';

function ReviewScreen() {
  const { investor } = route.value;
  return (
    <Screen title="Review" actions={<FirmPicker />}>
      <Review key={investor} investorId={investor} />
    </Screen>
  );
}

interface Place {
  label: string;
  icon: LucideIcon;
  View: ComponentType;
}

const FIRMS: Place = { label: 'Firms', icon: Building2, View: FirmsScreen };
const PLACES: Record<string, Place> = {
  firms: FIRMS,
  records: { label: 'Records', icon: Table2, View: RecordsScreen },
  review: { label: 'Review', icon: ListChecks, View: ReviewScreen },
  changes: { label: 'Changes', icon: GitCompareArrows, View: ChangesScreen },
  runs: { label: 'Runs', icon: History, View: RunsScreen },
  quality: { label: 'Quality', icon: ChartColumn, View: QualityScreen },
  exports: { label: 'Exports', icon: Download, View: ExportsScreen },
  backup: { label: 'Backup', icon: DatabaseBackup, View: BackupScreen },
  settings: { label: 'Settings', icon: SettingsIcon, View: Settings },
};

function Navigation({ current }: { current: Place }) {
  const counts: Record<string, number | undefined> = {
    review: [...reviewCounts.value.values()].reduce((sum, count) => sum + count, 0),
    runs: useLive(async () => (await runsIn('running')).length, []),
  };
  return (
    <nav class="navigation" aria-label="Workbench">
      <p class="brand row">
        <img src="/icon.svg" alt="" width={22} height={22} />
        <span>Assay</span>
      </p>
      {Object.entries(PLACES).map(([screen, place]) => (
        <a
          key={screen}
          href={linkTo({ screen })}
          class="row"
          title={place.label}
          aria-current={place === current && 'page'}
        >
          <place.icon aria-hidden />
          <span class="grow">{place.label}</span>
          {counts[screen] ? <span class="count numeric">{formatNumber(counts[screen])}</span> : null}
        </a>
      ))}
    </nav>
  );
}

export function Workbench() {
  useLayoutEffect(() => void attempt(() => openLibrary(route.value.investor)), []);
  const { screen } = route.value;
  const place = (Object.hasOwn(PLACES, screen) && PLACES[screen]) || FIRMS;
  return (
    <div class="workbench">
      <Navigation current={place} />
      <place.View />
      <HeldBackDialog />
      <Toasts />
    </div>
  );
}
