import { signal } from '@preact/signals';
import type { Field } from '../../lib/model/fields';
import { RecordDetail } from '../evidence/record-detail';
import { amendRoute, route } from './route';
import { SidePanel } from './screen';

/** `times` tells two requests for one field apart, so that the second opens its evidence again. */
const asked = signal<{ field?: Field; times: number }>({ times: 0 });

/** Shows a record beside the present table and, with `field`, that field's evidence. */
export function openRecord(id: string | undefined, field?: Field): void {
  asked.value = { field, times: asked.value.times + Number(Boolean(field)) };
  amendRoute({ record: id });
}

export function RecordPanel() {
  const { record, company } = route.value;
  if (!record) return null;
  const back = company ? { label: 'Back to the company', go: () => openRecord(undefined) } : undefined;
  return (
    <SidePanel title="Record" back={back} onClose={() => amendRoute({ record: undefined, company: undefined })}>
      <RecordDetail key={asked.value.times} id={record} field={asked.value.field} onOpenRecord={openRecord} />
    </SidePanel>
  );
}
