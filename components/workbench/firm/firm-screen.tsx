import { Building2, Ellipsis, Printer, Table2 } from 'lucide-preact';
import type { ComponentChild } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Run } from '../../../lib/model/run';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { Button, ExternalLink } from '../../shared/button';
import { Menu } from '../../shared/menu';
import { EmptyState } from '../../shared/notice';
import { formatDate } from '../../shared/wording';
import { ExportMenu } from '../exports/export-menu';
import { firmMenu, NextStepLine, type OpenDialog } from '../firms/columns';
import { EditFirmDialog } from '../firms/edit-firm';
import { type WorkItem, worklist } from '../firms/worklist';
import { firms, records, reviewCounts, useRuns } from '../library';
import { Quality } from '../quality/quality';
import { goTo, linkTo, route } from '../route';
import { RunOutcome } from '../run-outcome';
import { Cards, Screen, Tabs } from '../screen';
import { Overview } from './overview';
import { Runs } from './runs';
import './firm.css';

function foundInWords({ found, statedCount }: Run): string {
  const companies = countOf(found, 'company', 'companies');
  return statedCount === undefined
    ? `${companies} found.`
    : `${companies} found, where the site says ${formatNumber(statedCount)}.`;
}

/** When the firm was collected and whether that got everything. All figures below depend on it, so it prints too. */
function Provenance({ firm, onEdit }: { firm: WorkItem; onEdit(): void }) {
  const { run, listing, tally } = firm;
  const at = listing ? (listing.endedAt ?? listing.startedAt) : firm.collectedAt;
  const shown = listing ?? run;
  return (
    <section class="provenance row wrap" aria-label="Collection">
      {shown && <RunOutcome run={shown} />}
      <p class="grow">
        {at ? `Collected on ${formatDate(at)} from ` : 'Nothing collected yet from '}
        <ExternalLink url={firm.portfolioUrl} />.{' '}
        <span class="muted">
          {listing && foundInWords(listing)} {tally.total > 0 && `${formatNumber(tally.green)} with high confidence.`}{' '}
          <span class="on-paper">{shown?.outcome !== 'complete' && shown?.cause}</span>
        </span>
      </p>
      <div class="next-step on-screen">
        <NextStepLine firm={firm} onEdit={onEdit} />
      </div>
    </section>
  );
}

export function FirmScreen() {
  const { investor = '', tab } = route.value;
  const runs = useRuns();
  const [dialog, setDialog] = useState<ComponentChild>();
  const known =
    firms.value?.find(({ id }) => id === investor) ?? firms.value?.find(({ sites }) => sites.includes(investor));
  const [firm] = useMemo(
    () => (known && runs ? worklist([known], runs, reviewCounts.value) : []),
    [known, runs, reviewCounts.value],
  );
  if (!firm)
    return (
      <Screen title={known?.name ?? 'Firm'} busy={!firms.value || !runs}>
        {firms.value && !known && (
          <EmptyState
            icon={Building2}
            title="This firm is not here"
            actions={<Button onClick={() => goTo({ screen: 'firms' })}>Show all firms</Button>}
          >
            It was deleted, or has not been collected in this browser.
          </EmptyState>
        )}
      </Screen>
    );
  const open: OpenDialog = (Dialog) => setDialog(<Dialog firm={firm} onClose={() => setDialog(undefined)} />);
  const whole = records.value?.whole ?? false;
  const isEmpty = firm.tally.total === 0;
  const isCollection = tab === 'collection';
  const tabs = [
    { label: 'Overview', href: linkTo({ screen: 'firm', investor }), current: !isCollection },
    { label: 'Runs and quality', href: linkTo({ screen: 'firm', investor, tab: 'collection' }), current: isCollection },
  ];
  const actions = (
    <>
      <Tabs label="Parts of the page" tabs={tabs} />
      <Button icon={Printer} disabled={!whole || isEmpty} onClick={() => print()}>
        Print
      </Button>
      <ExportMenu disabled={isEmpty} selection={() => ({ investorIds: [firm.id] })} />
      <Button
        variant="primary"
        icon={Table2}
        disabled={isEmpty}
        onClick={() => goTo({ screen: 'companies', investor: firm.id })}
      >
        Show companies
      </Button>
      <Menu hideLabel icon={Ellipsis} label={`Actions for ${firm.name}`} items={firmMenu(firm, open)} />
    </>
  );
  return (
    <Screen title={firm.name} busy={!whole} actions={actions}>
      <Cards key={`${firm.id} ${tab}`}>
        <Provenance firm={firm} onEdit={() => open(EditFirmDialog, firm)} />
        {isCollection ? (
          <>
            <Quality firmId={firm.id} />
            <Runs runs={(runs ?? []).filter(({ investorId }) => investorId === firm.id)} />
          </>
        ) : (
          <Overview firm={firm} />
        )}
      </Cards>
      {dialog}
    </Screen>
  );
}
