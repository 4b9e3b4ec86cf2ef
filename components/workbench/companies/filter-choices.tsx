import { useMemo, useState } from 'preact/hooks';
import { readRange } from '../../../lib/companies/filter';
import { formatNumber } from '../../../lib/text/counts';
import { fold } from '../../../lib/vocabulary/words';
import { Button } from '../../shared/button';
import { SearchField, TextField, toggled } from '../../shared/fields';
import { amendFilter, filter } from './address';
import { countsFor, FILTERS, type FilterName, wordsFor } from './criteria';
import { allRows } from './view';

/** The search reaches the rarer ones. */
const OFFERED = 100;
const HOLDER_STEPS = [2, 3, 4, 5, 10];
const RECENT_YEARS = [1, 3, 5];

/** They depend on the other filters alone, which cannot change while these choices are open. */
const useCounts = (name: FilterName) => useMemo(() => countsFor(name), [name, allRows.value]);

interface ChoiceProps {
  label: string;
  count?: number;
  checked: boolean;
  onToggle(): void;
}

export function Choice({ label, count, checked, onToggle }: ChoiceProps) {
  return (
    <label class="menu-item checkbox">
      <input type="checkbox" checked={checked} onChange={onToggle} />
      <span class="grow truncate" title={label}>
        {label}
      </span>
      <span class="muted small numeric">{formatNumber(count ?? 0)}</span>
    </label>
  );
}

/** Enter in the search box takes the first choice that it finds. */
export function ListChoices({ name }: { name: FilterName }) {
  const { label, choices } = FILTERS[name];
  const [search, setSearch] = useState('');
  const chosen = filter.value[name] ?? [];
  const counts = useCounts(name);
  const all = useMemo(() => {
    const commonest = [...counts].sort((a, b) => b[1] - a[1]).map(([value]) => value);
    const values = new Set(choices ? [...Object.keys(choices), ...chosen] : [...chosen, ...commonest]);
    return [...values].map((value) => ({ value, words: wordsFor(name, value) }));
  }, [counts]);
  const found = all.filter(({ value, words }) => fold(`${words} ${value}`).includes(fold(search.trim())));
  const toggle = (value: string) => amendFilter({ [name]: toggled(chosen, value) });
  const takeFirst = (event: Event) => {
    event.preventDefault();
    if (found[0] && search.trim()) toggle(found[0].value);
    setSearch('');
  };
  return (
    <>
      <form onSubmit={takeFirst}>
        <SearchField
          label={`Search the choices of ${label}`}
          placeholder="Search"
          value={search}
          onChange={setSearch}
        />
      </form>
      <div class="choices">
        {found.slice(0, OFFERED).map(({ value, words }) => (
          <Choice
            key={value}
            label={words}
            count={counts.get(value)}
            checked={chosen.includes(value)}
            onToggle={() => toggle(value)}
          />
        ))}
        {found.length === 0 && <p class="muted">{search ? 'Nothing by that name.' : 'No row has a value here.'}</p>}
        {found.length > OFFERED && <p class="muted small">Search for {formatNumber(found.length - OFFERED)} more.</p>}
      </div>
    </>
  );
}

export function HolderChoices() {
  const counts = [...useCounts('holders')];
  const { from } = readRange(filter.value.holders?.[0]);
  const setLeast = (least: number) => amendFilter({ holders: least > 1 ? [`${least}..`] : [] });
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    setTyped(text);
    setLeast(Math.floor(Number(text)));
  };
  return (
    <>
      <div class="choices">
        {HOLDER_STEPS.map((least) => (
          <Choice
            key={least}
            label={`${least} or more firms`}
            count={counts.reduce((sum, [holders, rows]) => sum + (Number(holders) >= least ? rows : 0), 0)}
            checked={from === least}
            onToggle={() => {
              setTyped(undefined);
              setLeast(from === least ? 0 : least);
            }}
          />
        ))}
      </div>
      <div class="filter-fields row">
        <TextField label="At least" type="number" value={typed ?? String(from ?? '')} onChange={type} />
      </div>
    </>
  );
}

export function YearChoices() {
  const [typed, setTyped] = useState(() => {
    const { from = '', to = '' } = readRange(filter.value.year?.[0]);
    return { from: String(from), to: String(to) };
  });
  const type = (next: typeof typed) => {
    setTyped(next);
    // A year that is still being typed limits nothing.
    const ends = [next.from, next.to].map((year) => (/^\d{4}$/.test(year.trim()) ? year.trim() : ''));
    amendFilter({ year: ends.some(Boolean) ? [(ends.every(Boolean) ? ends.sort() : ends).join('..')] : [] });
  };
  return (
    <>
      <div class="filter-fields row">
        <TextField label="From" placeholder="YYYY" value={typed.from} onChange={(from) => type({ ...typed, from })} />
        <TextField label="To" placeholder="YYYY" value={typed.to} onChange={(to) => type({ ...typed, to })} />
      </div>
      <div class="filter-fields row">
        {RECENT_YEARS.map((years) => String(new Date().getFullYear() - years)).map((from) => (
          <Button key={from} compact onClick={() => type({ from, to: '' })}>
            Since {from}
          </Button>
        ))}
      </div>
    </>
  );
}
