import { useState } from 'preact/hooks';
import type { Investor } from '../../../lib/model/investor';
import { parseAddress } from '../../../lib/text/addresses';
import { Button } from '../../shared/button';
import { command } from '../../shared/decide';
import { SelectField, TextField } from '../../shared/fields';
import { Notice } from '../../shared/notice';
import { attempt, showToast } from '../../shared/toasts';
import { FormDialog } from '../form-dialog';
import { firmNames } from '../library';
import { firmOptions } from '../pickers';

export interface FirmDialogProps {
  firm: Investor;
  onClose(): void;
}

/** Sends only what was changed, since a person's name or address is never replaced by a page's again. */
export function EditFirmDialog({ firm, onClose }: FirmDialogProps) {
  const [name, setName] = useState(firm.name);
  const [address, setAddress] = useState(firm.portfolioUrl);
  const save = async () => {
    const portfolioUrl = parseAddress(address)?.href;
    if (!portfolioUrl) throw new Error(`“${address}” is not a web address.`);
    const edit = await command('updateInvestor', {
      investorId: firm.id,
      name: name.trim() === firm.name ? undefined : name.trim(),
      portfolioUrl: portfolioUrl === firm.portfolioUrl ? undefined : portfolioUrl,
    });
    showToast(`Edited ${edit.after.name}.`, () => command('revertInvestor', edit));
  };
  return (
    <FormDialog
      title={`Edit ${firm.name}`}
      submit="Save"
      ready={Boolean(name.trim() && address.trim())}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField label="Name" autofocus value={name} onChange={setName} />
      <TextField label="Portfolio address" value={address} hint="A refresh starts here." onChange={setAddress} />
    </FormDialog>
  );
}

const separate = (firm: Investor, otherId: string) => command('separateInvestors', { investorId: firm.id, otherId });

/** The firms that were joined to this one, each with a way back. */
function JoinedFirms({ firm, onClose }: FirmDialogProps) {
  const joins = firm.joins?.filter(({ into }) => !firm.joins?.some(({ other }) => other.id === into)) ?? [];
  const leave = ({ id, name }: Investor) => {
    onClose();
    return attempt(async () => {
      await separate(firm, id);
      const rejoin = () => command('joinInvestors', { investorId: firm.id, otherId: id });
      showToast(`Separated ${name} from ${firm.name}.`, rejoin);
    });
  };
  if (joins.length === 0) return null;
  return (
    <ul class="divided" aria-label="Joined earlier">
      {joins.map(({ other }) => (
        <li key={other.id} class="row">
          <strong>{other.name}</strong>
          <span class="grow muted truncate">{other.id}, joined earlier</span>
          <Button compact aria-label={`Separate ${other.name}`} onClick={() => leave(other)}>
            Separate
          </Button>
        </li>
      ))}
    </ul>
  );
}

export function JoinFirmsDialog({ firm, onClose }: FirmDialogProps) {
  const [otherId, setOtherId] = useState('');
  const other = firmNames.value.get(otherId);
  const join = async () => {
    await command('joinInvestors', { investorId: firm.id, otherId });
    showToast(`Joined ${other} to ${firm.name}.`, () => separate(firm, otherId));
  };
  const options = [{ value: '', label: 'Choose a firm' }, ...firmOptions().filter(({ value }) => value !== firm.id)];
  return (
    <FormDialog
      title={`Join another site to ${firm.name}`}
      submit="Join"
      ready={Boolean(other)}
      onSubmit={join}
      onClose={onClose}
    >
      <SelectField label="The same investor’s other site" value={otherId} options={options} onChange={setOtherId} />
      {other && (
        <Notice kind="info">
          The records of {other} move to {firm.name}, which keeps its name. A company that both list becomes one record.
          You can separate them again here.
        </Notice>
      )}
      <JoinedFirms firm={firm} onClose={onClose} />
    </FormDialog>
  );
}
