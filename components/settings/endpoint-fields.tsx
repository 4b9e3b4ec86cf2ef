import { hasModels } from '../../lib/ai/endpoint';
import { type Endpoint, PROVIDERS } from '../../lib/model/ai-settings';
import { countOf } from '../../lib/text/counts';
import { TextField } from '../shared/fields';

/** An endpoint as it stands in the form, with its numbers still as typed. */
export type Draft = Omit<Endpoint, 'timeoutSeconds' | 'tokenCap'> & { timeoutSeconds: string; tokenCap: string };

interface EndpointFieldsProps {
  draft: Draft;
  models: string[];
  onChange: (change: Partial<Draft>) => void;
}

/** The fields that the draft's provider needs. */
export function EndpointFields({ draft, models, onChange }: EndpointFieldsProps) {
  const { api, key } = PROVIDERS[draft.provider];
  const bound = (name: Exclude<keyof Draft, 'provider'>) => ({
    value: draft[name] ?? '',
    onChange: (value: string) => onChange({ [name]: value }),
  });
  const modelHint = models.length > 0 ? `Click to choose among ${countOf(models.length, 'model')}.` : undefined;
  return (
    <>
      {api !== 'built-in' && <TextField label="Address" placeholder="https://host/v1" {...bound('address')} />}
      {key !== 'none' && (
        <TextField
          label="API key"
          type="password"
          hint={key === 'optional' && 'Only if the endpoint asks for one.'}
          {...bound('key')}
        />
      )}
      {api === 'anthropic' && (
        <TextField label="Workspace ID" hint="Only for a key that spans several workspaces." {...bound('workspace')} />
      )}
      {hasModels(draft.provider) && (
        <TextField
          label="Model"
          hint={modelHint ?? 'Type its name, or press List models.'}
          suggestions={models}
          {...bound('model')}
        />
      )}
      <TextField label="Time-out in seconds" hint="After this, the local result stands." {...bound('timeoutSeconds')} />
      <TextField label="Cap in tokens a run" hint="A run asks no more once it is reached." {...bound('tokenCap')} />
    </>
  );
}
