import { computed } from '@preact/signals';
import type { Row } from '../../../lib/companies/row';
import { FIELDS, type Field, LIST_SEPARATOR } from '../../../lib/model/fields';
import type { Holding } from '../../../lib/model/record';
import { FIRM_WORDS } from '../../../lib/vocabulary/investors';
import { fold } from '../../../lib/vocabulary/words';
import { Tag } from '../../shared/tag';
import { STATUS_WORDS, shortUrl } from '../../shared/wording';
import { firmName, firmNames, holdersOf } from '../library';
import { firmLink } from '../route';

export const text = (value: string | undefined, muted = false) => (
  <span class={muted ? 'truncate muted' : 'truncate'} title={value}>
    {value}
  </span>
);

export const distinct = (values: (string | undefined)[]): string[] => [
  ...new Set(values.flatMap((value) => value || [])),
];

/** A company's fact, or all that the holdings say of a field, with years as a span. */
export function shownValue(row: Row, holdings: Holding[], field: Field): string | undefined {
  if (FIELDS[field].about === 'company') return row.values[field];
  if (holdings.length === 1) return holdings[0]?.values[field];
  const values = distinct(holdings.map((holding) => holding.values[field])).sort();
  return FIELDS[field].type === 'year' ? distinct([values[0], values.at(-1)]).join('–') : values.join(LIST_SEPARATOR);
}

export function Status({ value }: { value: string }) {
  const label = STATUS_WORDS[value] ?? 'Mixed';
  return (
    <span
      class={`status-mark ${label.toLowerCase()}`}
      title={label === 'Mixed' ? 'Active at some of its investors, and exited at others' : undefined}
    >
      {label}
    </span>
  );
}

export function FieldCell({ row, holdings, field }: { row: Row; holdings: Holding[]; field: Field }) {
  const value = shownValue(row, holdings, field);
  const shown = value && FIELDS[field].type === 'url' ? shortUrl(value) : value;
  const isRejected = field === 'name' && holdings.every(({ rejected }) => rejected);
  const isRemoved = field === 'name' && !isRejected && holdings.every(({ removedAt }) => removedAt);
  const stating = FIELDS[field].about === 'company' ? row.holdings : holdings;
  return (
    <>
      {field === 'status' && value ? <Status value={value} /> : text(shown, field === 'description')}
      {stating.some(({ disputedFields }) => disputedFields.includes(field)) && <Tag tone="red">Disputed</Tag>}
      {isRejected && <Tag tone="red">Rejected</Tag>}
      {isRemoved && <Tag tone="yellow">Removed</Tag>}
    </>
  );
}

/** The first of several values and a count of the rest, so that none is cut short. One that the filter asks for leads. */
export function Several({
  values,
  chosen = [],
  inferred,
}: {
  values: string[];
  chosen?: readonly string[];
  inferred?: boolean;
}) {
  const title = `${values.join(', ')}${inferred ? ': inferred from the description' : ''}`;
  return (
    <>
      <span class={inferred ? 'truncate inferred' : 'truncate'} title={title}>
        {values.find((value) => chosen.includes(value)) ?? values[0]}
        {inferred && <span class="visually-hidden"> (inferred)</span>}
      </span>
      {values.length > 1 && (
        <span class="muted small numeric" title={title}>
          +{values.length - 1}
        </span>
      )}
    </>
  );
}

const SHORTEST_NAME = 4;

/** "Larkfield" for "Larkfield Venture Partners". */
function shortName(name: string): string {
  const words = name.split(' ');
  const short = words.slice(0, words.findLastIndex((word) => !FIRM_WORDS.test(fold(word))) + 1).join(' ');
  return short.length >= SHORTEST_NAME ? short : name;
}

/** A firm keeps its whole name where another would have the same short one. */
const chipNames = computed(() => {
  const namesakes = Map.groupBy(firmNames.value, ([, name]) => shortName(name));
  return new Map(
    [...namesakes].flatMap(([short, all]) => all.map(([id, name]) => [id, all.length > 1 ? name : short])),
  );
});

/** Rough widths in pixels, so that choosing the chips that fit needs no layout. */
const CHIP = { letter: 6.3, frame: 20, more: 32, padding: 18 };

interface InvestorChipsProps {
  row: Row;
  /** Their investors come first. */
  holdings: Holding[];
  width: number;
}

export function InvestorChips({ row, holdings, width }: InvestorChipsProps) {
  const own = distinct([...holdings, ...row.holdings].map(({ investorId }) => investorId));
  const shortOf = (id: string) => chipNames.value.get(id) ?? id;
  const all = distinct([...own, ...holdersOf.value(row)]);
  let room = width - CHIP.padding;
  const shown = own.filter((id, index) => {
    room -= shortOf(id).length * CHIP.letter + CHIP.frame;
    return index === 0 || room >= (index < all.length - 1 ? CHIP.more : 0);
  });
  const others = all.slice(shown.length);
  return (
    <span class="chips">
      {shown.map((id) => (
        <a
          key={id}
          class="chip truncate"
          href={firmLink(id)}
          title={firmName(id)}
          tabIndex={-1}
          onClick={(event) => event.stopPropagation()}
        >
          {shortOf(id)}
        </a>
      ))}
      {others.length > 0 && (
        <span class="chip more numeric" title={`Also held by ${others.map(firmName).join(', ')}`}>
          +{others.length}
        </span>
      )}
    </span>
  );
}
