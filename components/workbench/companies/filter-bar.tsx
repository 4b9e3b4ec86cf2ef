import { Building2, ChevronDown, EyeOff, Plus, X } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { CRITERIA, type Criterion } from '../../../lib/companies/filter';
import { searchFirms } from '../../../lib/companies/search';
import { formatNumber } from '../../../lib/text/counts';
import { Button, IconButton } from '../../shared/button';
import { SearchField, toggled } from '../../shared/fields';
import { Menu } from '../../shared/menu';
import { usePopover } from '../../shared/use-popover';
import { useShortcuts } from '../../shared/use-shortcuts';
import { firms } from '../library';
import { firmLink } from '../route';
import { amendFilter, clearFilter, filter, isFiltered } from './address';
import { choiceInWords, FILTER_NAMES, FILTERS, type FilterName } from './criteria';
import { Choice, HolderChoices, ListChoices, YearChoices } from './filter-choices';
import { filtered } from './view';

const FIRMS_OFFERED = 5;

const toggleUnknown = (name: string) => amendFilter({ unknown: toggled(filter.value.unknown, name) });
const includesUnknown = (name: string) => filter.value.unknown?.includes(name) ?? false;

/** With `onClosed`, it opens at once. */
function FilterButton({ name, onClosed }: { name: FilterName; onClosed?(): void }) {
  const { open, opener, popover } = usePopover('input', Boolean(onClosed));
  useEffect(() => void (open || onClosed?.()), [open]);
  const { label, about } = FILTERS[name];
  const choice = choiceInWords(name);
  const unknown = name === 'listing' ? undefined : filtered.value.unknown[name];
  return (
    <span class={choice ? 'criterion chosen' : 'criterion'}>
      <Button {...opener} aria-haspopup="dialog" title={about}>
        {label}
        {choice ? <strong class="truncate">: {choice}</strong> : <ChevronDown aria-hidden />}
      </Button>
      {choice && <IconButton icon={X} label={`Clear ${label}`} onClick={() => amendFilter({ [name]: [] })} />}
      {open && (
        <div {...popover} class="menu filter-menu" role="dialog" aria-label={label}>
          {name === 'year' ? <YearChoices /> : name === 'holders' ? <HolderChoices /> : <ListChoices name={name} />}
          {(unknown || includesUnknown(name)) && (
            <div class="filter-foot">
              <Choice
                label="Include where unknown"
                count={unknown}
                checked={includesUnknown(name)}
                onToggle={() => toggleUnknown(name)}
              />
            </div>
          )}
          {about && <p class="filter-foot muted small">{about}</p>}
        </div>
      )}
    </span>
  );
}

/** Sites leave much unsaid, so a filter's answer comes with what it could not decide. */
function Unknowns() {
  const { unknown, undecided } = filtered.value;
  const names = CRITERIA.filter((name) => unknown[name]);
  if (names.length === 0 && undecided === 0) return null;
  const words = (name: Criterion) => (name === 'year' ? 'year' : FILTERS[name].label.toLowerCase());
  const explained = names.reduce((sum, name) => sum + (includesUnknown(name) ? 0 : (unknown[name] ?? 0)), 0);
  return (
    <section class="filter-note row wrap small" aria-label="Unknown values">
      <EyeOff class="muted" aria-hidden />
      <span class="muted numeric">
        {undecided > 0 && `${formatNumber(undecided)} more hidden only because a value is unknown. `}Include:
      </span>
      {names.map((name) => (
        <Button key={name} compact aria-pressed={includesUnknown(name)} onClick={() => toggleUnknown(name)}>
          {formatNumber(unknown[name] ?? 0)} with no {words(name)}
        </Button>
      ))}
      {undecided > explained && (
        <Button compact aria-label="Include all with unknown values" onClick={() => amendFilter({ unknown: CRITERIA })}>
          All
        </Button>
      )}
    </section>
  );
}

function FoundFirms({ search }: { search: string }) {
  const found = search.trim().length > 1 ? searchFirms(firms.value ?? [], search) : [];
  if (found.length === 0) return null;
  return (
    <section class="filter-note row wrap small" aria-label="Firms found">
      <Building2 class="muted" aria-hidden />
      <span class="muted">Go to a firm:</span>
      {found.slice(0, FIRMS_OFFERED).map(({ id, name }) => (
        <a key={id} class="chip" href={firmLink(id)}>
          {name}
        </a>
      ))}
      {found.length > FIRMS_OFFERED && <span class="muted">and {formatNumber(found.length - FIRMS_OFFERED)} more</span>}
    </section>
  );
}

export function FilterBar() {
  const searchBox = useRef<HTMLInputElement>(null);
  const [added, setAdded] = useState<FilterName>();
  useShortcuts({ '/': () => searchBox.current?.select() });
  const isShown = (name: FilterName) => FILTERS[name].usual || filter.value[name]?.length || name === added;
  const more = FILTER_NAMES.filter((name) => !isShown(name));
  const { search = '' } = filter.value;
  return (
    <>
      <div class="toolbar row wrap">
        <SearchField
          label="Search companies"
          placeholder="Company, firm or address"
          inputRef={searchBox}
          value={search}
          onChange={(text) => amendFilter({ search: text })}
        />
        {FILTER_NAMES.filter(isShown).map((name) => (
          <FilterButton key={name} name={name} onClosed={name === added ? () => setAdded(undefined) : undefined} />
        ))}
        <Menu
          label="More filters"
          hideLabel
          icon={Plus}
          disabled={more.length === 0}
          items={more.map((name) => ({ label: FILTERS[name].label, onSelect: () => setAdded(name) }))}
        />
        {isFiltered.value && (
          <Button variant="quiet" onClick={clearFilter}>
            Clear
          </Button>
        )}
      </div>
      <FoundFirms search={search} />
      <Unknowns />
    </>
  );
}
