import { SelectField } from '../shared/fields';
import { firms } from './library';
import { amendRoute, route } from './route';

export const firmOptions = () => (firms.value ?? []).map(({ id, name }) => ({ value: id, label: name }));

/** Narrows the present screen to one firm. */
export function FirmPicker() {
  return (
    <div class="firm-picker">
      <SelectField
        label="Firm"
        hideLabel
        value={route.value.investor ?? ''}
        options={[{ value: '', label: 'All firms' }, ...firmOptions()]}
        onChange={(investor) => amendRoute({ investor: investor || undefined })}
      />
    </div>
  );
}
