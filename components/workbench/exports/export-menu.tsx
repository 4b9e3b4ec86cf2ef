import { Download } from 'lucide-preact';
import { CRM_FORMATS, type Format, TABLE_FORMATS } from '../../../lib/exchange/formats';
import { Menu } from '../../shared/menu';
import { type Delivery, deliver, exporting, formatLabel } from './deliver';

interface ExportMenuProps {
  label?: string;
  primary?: boolean;
  disabled?: boolean;
  selection(): Delivery;
}

export function ExportMenu({ label = 'Export', primary, disabled, selection }: ExportMenuProps) {
  const entry = (format: Format) => ({
    label: formatLabel(format),
    disabled: exporting.value !== undefined,
    onSelect: () => void deliver(format, selection()),
  });
  return (
    <Menu
      label={exporting.value ? 'Exporting…' : label}
      icon={Download}
      variant={primary ? 'primary' : undefined}
      disabled={disabled}
      items={[...TABLE_FORMATS.map(entry), 'separator', { heading: 'For a CRM' }, ...CRM_FORMATS.map(entry)]}
    />
  );
}
