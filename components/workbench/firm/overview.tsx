import { ChartColumn } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { countryName } from '../../../lib/companies/country-name';
import type { Filter } from '../../../lib/companies/filter';
import { type Breakdown, type CoInvestor, type Deal, firmFigures } from '../../../lib/companies/firm-figures';
import { countOf, formatNumber } from '../../../lib/text/counts';
import { EmptyState } from '../../shared/notice';
import { companiesLink } from '../companies/address';
import type { WorkItem } from '../firms/worklist';
import { companies, firmNames, firms, records } from '../library';
import { firmLink, linkTo } from '../route';
import { Card, Figures } from '../screen';
import { BarChart, YearChart } from './charts';

const LISTED = 8;
const NAMES_SHOWN = 5;

interface ChartCardProps {
  title: string;
  /** What a company needs to be counted, such as "a sector". */
  needs: string;
  breakdown: Breakdown;
  total: number;
  note?: string;
  size: 'half' | 'third';
  children: ComponentChildren;
}

/** A chart with how much of the portfolio it covers, since sites state few facts for all their companies. */
function ChartCard({ title, needs, breakdown: { unknown }, total, note = '', size, children }: ChartCardProps) {
  const known =
    unknown === 0
      ? `All ${formatNumber(total)}`
      : `The ${formatNumber(total - unknown)} of ${formatNumber(total)} with ${needs}`;
  return (
    <Card
      title={title}
      size={size}
      about={unknown === total ? 'Not known for any of its companies.' : `${known}${note}.`}
    >
      {unknown < total && children}
    </Card>
  );
}

interface DealsProps {
  deals: Deal[];
  year: 'investmentYear' | 'exitYear';
  describe(deal: Deal): (string | undefined)[];
}

function Deals({ deals, year, describe }: DealsProps) {
  return (
    <ol class="ranking">
      {deals.slice(0, LISTED).map((deal) => (
        <li key={deal.company.id} class="row">
          <a
            class="strong-link truncate"
            href={linkTo({ screen: 'companies', investor: deal.holding.investorId, company: deal.company.id })}
          >
            {deal.holding.values.name}
          </a>
          <span class="grow muted truncate">{describe(deal).filter(Boolean).join(' · ')}</span>
          <span class="numeric">{deal.holding.values[year]}</span>
        </li>
      ))}
    </ol>
  );
}

function CoInvestors({ firmId, ranked }: { firmId: string; ranked: CoInvestor[] }) {
  const names = ({ shared }: CoInvestor) =>
    shared
      .slice(0, NAMES_SHOWN)
      .map(({ values }) => values.name)
      .join(', ') + (shared.length > NAMES_SHOWN ? ', …' : '');
  return (
    <ol class="ranking co-investors">
      {ranked.slice(0, LISTED).map((other) => (
        <li key={other.investorId} class="row">
          <a class="strong-link truncate" href={firmLink(other.investorId)}>
            {firmNames.value.get(other.investorId)}
          </a>
          <span class="grow muted truncate">{names(other)}</span>
          <a class="numeric" href={companiesLink({ investor: [firmId], coInvestor: [other.investorId] })}>
            {formatNumber(other.shared.length)} shared
          </a>
        </li>
      ))}
    </ol>
  );
}

/** What a firm holds, as charts and lists. Each leads to its companies. */
export function Overview({ firm }: { firm: WorkItem }) {
  const figures = useMemo(() => {
    const sizes = new Map(firms.value?.map(({ id, tally }) => [id, tally.total]));
    return firmFigures(firm.id, companies.value, {
      thisYear: new Date().getFullYear(),
      sizeOf: (id) => sizes.get(id) ?? 0,
    });
  }, [firm.id, companies.value]);
  const { companies: total, active, exited, years, sectors, countries, rounds, deals, exits, coInvestors } = figures;
  if (total === 0)
    return (
      <div class="card">
        <EmptyState icon={ChartColumn} title={records.value?.whole ? 'No companies yet' : 'Loading…'}>
          Deals, sectors, countries and co-investors appear once the firm is collected.
        </EmptyState>
      </div>
    );
  const whole = records.value?.whole;
  const link = (filter: Filter) => companiesLink({ investor: [firm.id], ...filter });
  const figure = (count: number, filter: Filter) =>
    count > 0 ? <a href={link(filter)}>{formatNumber(count)}</a> : '–';
  const unstated = total - active - exited;
  const marksExitsOnly = active === 0 && exited > 0 && unstated > 0;
  const others = countOf((firms.value?.length ?? 1) - 1, 'other firm');
  const shownOf = (count: number) => (count > LISTED ? `${LISTED} of ${formatNumber(count)}` : undefined);
  return (
    <>
      <div class="card">
        <Figures
          figures={{
            Companies: figure(total, {}),
            ...(!marksExitsOnly && { Active: figure(active, { status: ['active'] }) }),
            Exited: figure(exited, { status: ['exited'] }),
            ...(unstated > 0 && {
              [marksExitsOnly ? 'Not marked as exited' : 'Status not given']: formatNumber(unstated),
            }),
            'Shared with other firms': whole ? figure(figures.shared, { holders: ['2..'] }) : '…',
          }}
        />
      </div>
      <ChartCard title="Deals by year" size="half" needs="a year" breakdown={years} total={total}>
        <YearChart breakdown={years} linkOf={(range) => link({ year: [range] })} />
      </ChartCard>
      <Card
        title="Closest co-investors"
        size="half"
        about={
          !whole
            ? 'Loading…'
            : coInvestors.length > 0
              ? `Among the ${others} collected.`
              : `No company is shared with the ${others} collected. Add firms to compare with.`
        }
        action={coInvestors.length > LISTED && <a href={link({ holders: ['2..'] })}>All shared</a>}
      >
        <CoInvestors firmId={firm.id} ranked={coInvestors} />
      </Card>
      <ChartCard
        title="Sectors"
        size="third"
        needs="a sector"
        breakdown={sectors}
        total={total}
        note={figures.inferred > 0 ? `; ${formatNumber(figures.inferred)} inferred` : ''}
      >
        <BarChart breakdown={sectors} linkOf={(sector) => link({ sector: [sector] })} />
      </ChartCard>
      <ChartCard title="Countries" size="third" needs="a country" breakdown={countries} total={total}>
        <BarChart breakdown={countries} wordsFor={countryName} linkOf={(country) => link({ country: [country] })} />
      </ChartCard>
      <ChartCard title="Entry rounds" size="third" needs="a round" breakdown={rounds} total={total}>
        <BarChart breakdown={rounds} linkOf={(round) => link({ round: [round] })} />
      </ChartCard>
      <Card
        title="Latest deals"
        size="half"
        about={deals.length > 0 ? shownOf(deals.length) : 'The site dates no investment.'}
      >
        <Deals
          deals={deals}
          year="investmentYear"
          describe={({ company, holding }) => [
            holding.comparable.rounds[0],
            company.comparable.sectors[0],
            ...company.comparable.countries.map(countryName),
          ]}
        />
      </Card>
      <Card
        title={exits.length === 0 || exits[0]?.holding.values.exitYear ? 'Latest exits' : 'Exits, undated'}
        size="half"
        about={exits.length > 0 ? shownOf(exits.length) : 'The site marks no company as exited.'}
      >
        <Deals
          deals={exits}
          year="exitYear"
          describe={({ company, holding: { values } }) => [
            values.acquirer ? `Acquired by ${values.acquirer}` : company.comparable.sectors[0],
          ]}
        />
      </Card>
    </>
  );
}
