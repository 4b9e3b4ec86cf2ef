import { Bookmark, CircleHelp, type LucideIcon, Star } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { runsIn } from '../../lib/storage/runs';
import { unseenSummary } from '../../lib/storage/unseen-changes';
import { formatNumber } from '../../lib/text/counts';
import { GLOSSARY_TITLE, GlossaryDialog } from '../shared/glossary-dialog';
import { useLive } from '../shared/use-live';
import { viewAddress } from './companies/address';
import { currentView } from './companies/saved-views';
import { reviewCounts, savedViews } from './library';
import { watchlists } from './match/watchlists';
import { linkTo, route } from './route';

export interface Destination {
  label: string;
  icon: LucideIcon;
  /** It stands at the foot of the sidebar. */
  atFoot?: boolean;
}

interface LinkProps extends Destination {
  href: string;
  current: boolean;
  note?: ComponentChildren;
}

function Link({ label, icon: Icon, href, current, note }: LinkProps) {
  return (
    <a href={href} class="row" title={label} aria-current={current && 'page'}>
      <Icon aria-hidden />
      <span class="grow truncate">{label}</span>
      {note && <span class="count numeric">{note}</span>}
    </a>
  );
}

function UnseenCount() {
  const { count = 0, watched = [] } = useLive(unseenSummary, []) ?? {};
  if (count === 0) return null;
  return (
    <span
      class="unseen-count"
      title={watched.length > 0 ? `On your watchlists: ${watched.slice(0, 10).join(', ')}` : undefined}
    >
      {watched.length > 0 && `★${formatNumber(watched.length)} · `}
      {formatNumber(count)}
      <span class="visually-hidden"> unseen</span>
    </span>
  );
}

function Heading({ children }: { children: string }) {
  return (
    <p class="navigation-heading">
      <span class="section-title">{children}</span>
    </p>
  );
}

export function Navigation({ places, current }: { places: Record<string, Destination>; current: string }) {
  const [explaining, setExplaining] = useState(false);
  const running = useLive(async () => (await runsIn('running')).length, []);
  const toReview = [...reviewCounts.value.values()].reduce((sum, count) => sum + count, 0);
  const notes: Record<string, ComponentChildren> = {
    changes: <UnseenCount />,
    review: toReview ? formatNumber(toReview) : undefined,
    firms: running ? `${formatNumber(running)} running` : undefined,
  };
  const view = current === 'companies' ? currentView() : undefined;
  const list = current === 'match' ? route.value.list : undefined;
  // From another screen, Companies is as it was left. From itself, the link shows all companies.
  const hrefOf = (screen: string) =>
    screen === 'companies' && current !== screen ? viewAddress.value : linkTo({ screen });
  const links = (atFoot: boolean) =>
    Object.entries(places)
      .filter(([, place]) => Boolean(place.atFoot) === atFoot)
      .map(([screen, { label, icon }]) => (
        <Link
          key={screen}
          {...{ label, icon }}
          href={hrefOf(screen)}
          current={screen === current && !view && !list}
          note={notes[screen]}
        />
      ));
  return (
    <nav class="navigation" aria-label="Workbench">
      <p class="brand row">
        <img src="/icon.svg" alt="" width={22} height={22} />
        <span>Assay</span>
      </p>
      {links(false)}
      {savedViews.value.length > 0 && <Heading>Saved views</Heading>}
      {savedViews.value.map((each) => (
        <Link key={each.name} label={each.name} icon={Bookmark} href={each.address} current={each === view} />
      ))}
      {Boolean(watchlists.value?.length) && <Heading>Watchlists</Heading>}
      {watchlists.value?.map(({ id, name }) => (
        <Link key={id} label={name} icon={Star} href={linkTo({ screen: 'match', list: id })} current={id === list} />
      ))}
      <div class="grow" />
      <button type="button" class="row" title={GLOSSARY_TITLE} onClick={() => setExplaining(true)}>
        <CircleHelp aria-hidden />
        <span>Glossary</span>
      </button>
      {links(true)}
      {explaining && <GlossaryDialog onClose={() => setExplaining(false)} />}
    </nav>
  );
}
