import { ChevronRight, FileText, FileX, Unlink } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { COMPANY_FIELDS, type Company, groupCompanies, sourceOfFact } from '../../../lib/companies/company';
import { countryName } from '../../../lib/companies/country-name';
import { FIELDS, type Field } from '../../../lib/model/fields';
import type { Holding } from '../../../lib/model/record';
import { countOf } from '../../../lib/text/counts';
import { isListed } from '../../../lib/trust/history/decisions';
import { fold } from '../../../lib/vocabulary/words';
import { ExternalLink, IconButton } from '../../shared/button';
import { EmptyState } from '../../shared/notice';
import { answerSameCompany } from '../../shared/record-actions';
import { ConfidenceBadge } from '../../shared/scores';
import { RecordTag, Tag } from '../../shared/tag';
import { shortUrl } from '../../shared/wording';
import { firmName, records } from '../library';
import { openRecord, RecordPanel } from '../record-panel';
import { amendRoute, firmLink, route } from '../route';
import { SidePanel } from '../screen';
import { Status } from './cells';
import { SameCompany } from './same-company';

const FACTS = COMPANY_FIELDS.filter((field) => field !== 'name');

const firmOf = ({ investorId }: Holding) => firmName(investorId);

function Fact({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="record-field">
      <dt class="muted">{label}</dt>
      <dd>
        <div class="grow">{children}</div>
      </dd>
    </div>
  );
}

/** A value, and the firm that gives it, as a button that opens that firm's stored page. */
function Sourced({ field, source }: { field: Field; source: Holding }) {
  const value = source.values[field] ?? '';
  return (
    <>
      {FIELDS[field].type === 'url' ? <ExternalLink url={value} /> : value}{' '}
      {source.disputedFields.includes(field) && <Tag tone="red">Disputed</Tag>}
      <button
        type="button"
        class="source-quote"
        title="Show where it says so"
        onClick={() => openRecord(source.id, field)}
      >
        <FileText aria-hidden />
        <span class="truncate">From {firmOf(source)}</span>
      </button>
    </>
  );
}

function PooledFact({ company, field }: { company: Company; field: Field }) {
  const source = sourceOfFact(company, field);
  if (!source) return null;
  const gist = ({ values }: Holding) => fold(shortUrl(values[field] ?? ''));
  const others = [...Map.groupBy(company.holdings, gist)].flatMap(
    ([words, [first]]) => (words && words !== gist(source) && first) || [],
  );
  return (
    <Fact label={FIELDS[field].label}>
      <Sourced field={field} source={source} />
      {others.length > 0 && (
        <details class="other-values">
          <summary class="muted">{countOf(others.length, 'other value')}</summary>
          {others.map((other) => (
            <div key={other.id}>
              <Sourced field={field} source={other} />
            </div>
          ))}
        </details>
      )}
    </Fact>
  );
}

function Investment({ holding, others }: { holding: Holding; others: Holding[] }) {
  const { stage, investmentYear, status, role, ownership, fund, exitYear, acquirer } = holding.values;
  const exit = [acquirer && `acquired by ${acquirer}`, exitYear && `exit in ${exitYear}`];
  const facts = [stage, investmentYear && `invested in ${investmentYear}`, role, ownership, fund, ...exit];
  const words = facts.filter(Boolean).join(' · ');
  return (
    <li>
      <div class="row">
        <a class="strong-link truncate" href={firmLink(holding.investorId)}>
          {firmOf(holding)}
        </a>
        {status && <Status value={status} />}
        {holding.state !== 'multi_source_verified' || !isListed(holding) ? <RecordTag holding={holding} /> : null}
        <span class="grow" />
        <ConfidenceBadge confidence={holding.confidence} badge={holding.badge} />
        {others.length > 0 && (
          <IconButton
            compact
            icon={Unlink}
            class="icon-only unlink"
            label={`At ${firmOf(holding)} it is another company`}
            onClick={() => answerSameCompany(others, [holding], false)}
          />
        )}
        <IconButton
          compact
          icon={ChevronRight}
          label={`Open the record at ${firmOf(holding)}`}
          onClick={() => openRecord(holding.id)}
        />
      </div>
      {words && <p class="muted small sentence">{words}</p>}
    </li>
  );
}

function CompanyBody({ company, holdings }: { company: Company; holdings: Holding[] }) {
  const { sectors, sectorBasis, countries, regions } = company.comparable;
  const places = countries.length > 0 ? countries.map(countryName) : regions;
  const byYear = (holding: Holding) => Number(holding.values.investmentYear) || Number.MAX_SAFE_INTEGER;
  return (
    <article class="record stack">
      <div class="stack">
        <h2 class="record-name">{company.values.name}</h2>
        <p class="chips wrap">
          {[...sectors.map((sector) => (sectorBasis === 'inferred' ? `${sector} (inferred)` : sector)), ...places].map(
            (words) => (
              <Tag key={words}>{words}</Tag>
            ),
          )}
        </p>
      </div>
      <SameCompany company={company} />
      <dl>
        {FACTS.map((field) => (
          <PooledFact key={field} company={company} field={field} />
        ))}
      </dl>
      <section>
        <h3 class="section-title">Investors</h3>
        <ul class="investments">
          {holdings
            .toSorted((a, b) => Number(isListed(b)) - Number(isListed(a)) || byYear(a) - byYear(b))
            .map((holding) => (
              <Investment key={holding.id} holding={holding} others={holdings.filter((other) => other !== holding)} />
            ))}
        </ul>
      </section>
    </article>
  );
}

/** A company's pooled facts with their sources, and what each investor says of its holding. `id` may be a record's. */
function CompanyPanel({ id }: { id: string }) {
  const all = records.value?.rows ?? [];
  const sought = all.find((record) => record.id === id)?.companyId ?? id;
  const holdings = all.filter(({ companyId }) => companyId === sought);
  const [company] = groupCompanies(holdings.some(isListed) ? holdings.filter(isListed) : holdings);
  return (
    <SidePanel title="Company" onClose={() => amendRoute({ company: undefined })}>
      {company && <CompanyBody key={id} company={company} holdings={holdings} />}
      {!company && records.value?.whole && (
        <EmptyState icon={FileX} title="This company is gone">
          It was linked with another, or its firm was deleted.
        </EmptyState>
      )}
    </SidePanel>
  );
}

/** The panel of the record that is open, or else of the company. */
export function CompanyOrRecordPanel() {
  const { company, record } = route.value;
  return company && !record ? <CompanyPanel id={company} /> : <RecordPanel />;
}
