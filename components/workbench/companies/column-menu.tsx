import { signal } from '@preact/signals';
import { Columns3 } from 'lucide-preact';
import { Menu } from '../../shared/menu';
import { COLUMNS } from './columns';

const STORED_AS = 'table-columns';
const USUAL = 'name investor description sector country round investmentYear status website confidence completeness';

const chosen = signal((localStorage.getItem(STORED_AS) ?? USUAL).split(' '));

function choose(keys: string[]): void {
  chosen.value = keys;
  localStorage.setItem(STORED_AS, keys.join(' '));
}

const widths = signal<Record<string, number>>({});

export function resizeColumn(key: string, width: number): void {
  widths.value = { ...widths.value, [key]: width };
}

export const chosenColumns = () =>
  COLUMNS.filter(({ key }) => chosen.value.includes(key)).map((column) => ({
    ...column,
    width: widths.value[column.key] ?? column.width,
  }));

export function ColumnMenu() {
  const choices = COLUMNS.filter(({ key }) => key !== 'name').map(({ key, label }) => {
    const checked = chosen.value.includes(key);
    const onSelect = () => choose(checked ? chosen.value.filter((other) => other !== key) : [...chosen.value, key]);
    return { label, checked, keepOpen: true, onSelect };
  });
  const reset = { label: 'The usual columns', onSelect: () => choose(USUAL.split(' ')) };
  return <Menu label="Columns" variant="quiet" icon={Columns3} items={[reset, 'separator', ...choices]} />;
}
