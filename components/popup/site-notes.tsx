import { Bell, Star } from 'lucide-preact';
import type { Company } from '../../lib/companies/company';
import { openWorkbench } from '../../lib/platform/tabs';
import { getInvestor } from '../../lib/storage/investors';
import { unseenSummary } from '../../lib/storage/unseen-changes';
import { countOf } from '../../lib/text/counts';
import { Button } from '../shared/button';
import { Tag } from '../shared/tag';
import { useLive } from '../shared/use-live';

const WATCHED_NAMED = 2;

async function readHolders(url: string) {
  // The list of public suffixes is large, and a firm's site has no need of it.
  const { companiesAt } = await import('../../lib/storage/companies-at');
  const companies = await companiesAt(url);
  const names = new Map<string, string | undefined>();
  for (const id of companies.flatMap(({ investorIds }) => investorIds)) names.set(id, (await getInvestor(id))?.name);
  return { companies, names };
}

function HeldCompany({ company, names }: { company: Company; names: Map<string, string | undefined> }) {
  const { id, values, holdings, investorIds } = company;
  const show = () => openWorkbench(`#/companies?${new URLSearchParams({ company: id })}`);
  return (
    <section>
      <div class="row">
        <h2 class="grow">
          {values.name} is backed by {countOf(investorIds.length, 'firm')} that you collect
        </h2>
        <Button compact onClick={show}>
          Open the company
        </Button>
      </div>
      <ul>
        {holdings.map(({ id, investorId, values: { stage, investmentYear, status, acquirer } }) => (
          <li key={id} class="row">
            <strong class="truncate">{names.get(investorId)}</strong>
            <span class="grow muted truncate">
              {[stage, investmentYear && `since ${investmentYear}`, acquirer && `acquired by ${acquirer}`]
                .filter(Boolean)
                .join(' · ')}
            </span>
            {status === 'exited' && <Tag>Exited</Tag>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** On a company's own site, the collected firms that hold it. Only the address is looked at. */
export function Holders({ url }: { url: string }) {
  const found = useLive(() => readHolders(url), [url]);
  if (!found?.companies.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard.
    <div class="holders stack" tabIndex={0}>
      {found.companies.map((company) => (
        <HeldCompany key={company.id} company={company} names={found.names} />
      ))}
    </div>
  );
}

export function UnseenChanges() {
  const { count = 0, watched = [] } = useLive(unseenSummary, []) ?? {};
  if (count === 0) return null;
  const more = watched.length - WATCHED_NAMED;
  const named = watched.slice(0, WATCHED_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
  return (
    <div class="popup-news row">
      {named ? <Star aria-hidden /> : <Bell aria-hidden />}
      <p class="grow truncate">
        {named && <strong>On your watchlist: {named} · </strong>}
        {countOf(count, 'unseen change')}
      </p>
      <Button compact onClick={() => openWorkbench('#/changes')}>
        See what is new
      </Button>
    </div>
  );
}
