import {
  Building2,
  DatabaseBackup,
  Download,
  GitCompareArrows,
  ListChecks,
  ScanSearch,
  Settings as SettingsIcon,
  Table2,
} from 'lucide-preact';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Review } from '../review/review';
import { Settings } from '../settings/settings';
import { attempt, Toasts } from '../shared/toasts';
import { BackupScreen } from './backup/backup-screen';
import { ChangesScreen } from './changes/changes-screen';
import { isTable } from './companies/address';
import { CompaniesScreen } from './companies/companies-screen';
import { ExportsScreen } from './exports/exports-screen';
import { HeldBackDialog } from './exports/held-back';
import { FirmScreen } from './firm/firm-screen';
import { FirmsScreen } from './firms/firms-screen';
import { openLibrary } from './library';
import { MatchScreen } from './match/match-screen';
import { followWatchlists } from './match/watchlists';
import { type Destination, Navigation } from './navigation';
import { FirmPicker } from './pickers';
import { route } from './route';
import { Screen } from './screen';
import './workbench.css';
import './print.css';

function ReviewScreen() {
  const { investor } = route.value;
  return (
    <Screen title="Review" actions={<FirmPicker />}>
      <Review key={investor} investorId={investor} />
    </Screen>
  );
}

const PLACES: Record<string, Destination & { View: ComponentType }> = {
  companies: { label: 'Companies', icon: Table2, View: CompaniesScreen },
  firms: { label: 'Firms', icon: Building2, View: FirmsScreen },
  changes: { label: 'Changes', icon: GitCompareArrows, View: ChangesScreen },
  match: { label: 'Match my list', icon: ScanSearch, View: MatchScreen },
  review: { label: 'Review', icon: ListChecks, View: ReviewScreen },
  exports: { label: 'Exports', icon: Download, View: ExportsScreen },
  backup: { label: 'Backup', icon: DatabaseBackup, View: BackupScreen, atFoot: true },
  settings: { label: 'Settings', icon: SettingsIcon, View: Settings, atFoot: true },
};

export function Workbench() {
  useLayoutEffect(() => void attempt(() => openLibrary(route.value.investor)), []);
  useLayoutEffect(followWatchlists, []);
  const { screen } = route.value;
  const current = isTable(route.value) ? 'companies' : Object.hasOwn(PLACES, screen) ? screen : 'firms';
  // A firm's own screen has no place in the sidebar, which marks Firms for it.
  const View = (screen !== 'firm' && PLACES[current]?.View) || FirmScreen;
  return (
    <div class="workbench">
      <Navigation places={PLACES} current={current} />
      <View />
      <HeldBackDialog />
      <Toasts />
    </div>
  );
}
