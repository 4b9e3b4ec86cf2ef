import { CircleHelp, Ellipsis, Globe, ListChecks, RefreshCw, Search, Settings, Table2, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { askAccess } from '../../lib/platform/access';
import { openWorkbench } from '../../lib/platform/tabs';
import { reviewQueue } from '../../lib/storage/holdings';
import { ALL_SITES } from '../../lib/text/addresses';
import { countOf, formatNumber } from '../../lib/text/counts';
import { isListed } from '../../lib/trust/history/decisions';
import { Button } from '../shared/button';
import { GLOSSARY_TITLE, GlossaryDialog } from '../shared/glossary-dialog';
import { Menu, type MenuEntry } from '../shared/menu';
import { attempt } from '../shared/toasts';
import { useLive } from '../shared/use-live';
import { formatAgo, shortUrl } from '../shared/wording';
import type { Site } from './use-site';
import { collectPage, discardFirm, findPortfolio } from './visit';

function summary({ tab, result, investor, holdings, run }: Site): string {
  const address = investor?.portfolioUrl ?? tab?.url;
  const host = address?.startsWith('http') ? shortUrl(new URL(address).origin) : undefined;
  const listed = holdings.filter(isListed).length;
  if (listed === 0 || !investor) return host ?? 'Portfolios, with a receipt for every record';
  const stated = run?.statedCount ?? 0;
  const count =
    stated > listed
      ? `${formatNumber(listed)} of ${formatNumber(stated)} companies`
      : countOf(listed, 'company', 'companies');
  const earlier = result?.kind !== 'run' && run?.state === 'ended' && run.endedAt;
  return `${count} · ${earlier ? `collected ${formatAgo(earlier)}` : host}`;
}

function siteActions({ result, run, holdings }: Site, investorId: string, questions = 0): MenuEntry[] {
  const running = run?.state === 'running';
  const checkSites = () => askAccess(ALL_SITES, { type: 'checkCompanySites', message: { investorId } });
  return [
    result?.kind === 'run' && {
      label: 'Refresh now',
      icon: RefreshCw,
      onSelect: () => collectPage({ refresh: true, force: run?.options.force }),
    },
    { label: 'Find the portfolio', icon: Search, disabled: running, onSelect: findPortfolio },
    {
      label: 'Check company sites',
      icon: Globe,
      disabled: running || !holdings.some(({ domain }) => domain),
      onSelect: () => attempt(checkSites),
    },
    'separator',
    {
      label: 'Review this firm',
      icon: ListChecks,
      note: questions > 0 ? countOf(questions, 'question') : undefined,
      onSelect: () => openWorkbench(`#/review?${new URLSearchParams({ investor: investorId })}`),
    },
  ];
}

/** Whose portfolio this is, how large, and the ways out of the main job. */
export function Header({ site }: { site: Site }) {
  const { investor } = site;
  const questions = useLive(async () => investor && reviewQueue(investor.id), [investor?.id]);
  const [explaining, setExplaining] = useState(false);
  const page = investor ? `#/firm?${new URLSearchParams({ investor: investor.id })}` : '';
  return (
    <header class="popup-head row">
      <img src="/icon.svg" alt="" width={32} height={32} />
      <div class="grow">
        <h1 class="truncate">{investor?.name ?? 'Assay'}</h1>
        <p class="muted small truncate">{summary(site)}</p>
      </div>
      <Button variant="quiet" icon={Table2} onClick={() => openWorkbench(page)}>
        Workbench
      </Button>
      <Menu
        label="More"
        hideLabel
        icon={Ellipsis}
        items={[
          ...(investor ? siteActions(site, investor.id, questions?.length) : []),
          { label: GLOSSARY_TITLE, icon: CircleHelp, onSelect: () => setExplaining(true) },
          { label: 'Settings', icon: Settings, onSelect: () => openWorkbench('#/settings') },
          investor && 'separator',
          investor && {
            label: 'Discard this firm',
            icon: Trash2,
            danger: true,
            onSelect: () => attempt(() => discardFirm(investor)),
          },
        ]}
      />
      {explaining && <GlossaryDialog onClose={() => setExplaining(false)} />}
    </header>
  );
}
