import { useState } from 'preact/hooks';
import { connectionProblem, endpointProblem, hasModels, presetFor, tidyEndpoint } from '../../lib/ai/endpoint';
import { listModels, testConnection } from '../../lib/ai/test-connection';
import { type Endpoint, PROVIDER_NAMES, PROVIDERS, type Provider } from '../../lib/model/ai-settings';
import { askEndpointAccess } from '../../lib/platform/ai-endpoint';
import { saveEndpoint } from '../../lib/storage/ai';
import { countOf, formatNumber } from '../../lib/text/counts';
import { messageOf } from '../../lib/text/parse';
import { Button } from '../shared/button';
import { SelectField, typedNumber } from '../shared/fields';
import { Notice, type NoticeProps } from '../shared/notice';
import { BuiltInModel } from './built-in-model';
import { type Draft, EndpointFields } from './endpoint-fields';
import { Disclosure } from './privacy';

const CHOICES: { value: Provider | 'off'; label: string }[] = [
  { value: 'off', label: 'Off' },
  ...PROVIDER_NAMES.map((value) => ({ value, label: PROVIDERS[value].label })),
];
const TEST_RESULTS = {
  works: { kind: 'success', title: 'Connected.' },
  misread: { kind: 'warning', title: 'Connected.' },
  failed: { kind: 'error', title: 'The test failed.' },
} as const;
const NO_ACCESS = 'Assay needs access to this address to call it. Try again and allow it.';

const draftOf = (endpoint: Endpoint): Draft => ({
  ...endpoint,
  timeoutSeconds: String(endpoint.timeoutSeconds),
  tokenCap: formatNumber(endpoint.tokenCap),
});

const endpointOf = (draft: Draft): Endpoint =>
  tidyEndpoint({ ...draft, timeoutSeconds: typedNumber(draft.timeoutSeconds), tokenCap: typedNumber(draft.tokenCap) });

export function AiForm({ saved }: { saved: Endpoint | undefined }) {
  const [draft, setDraft] = useState(saved && draftOf(saved));
  const [models, setModels] = useState<string[]>([]);
  const [notice, setNotice] = useState<NoticeProps>();
  const [busy, setBusy] = useState(false);
  const endpoint = draft && endpointOf(draft);
  const isUnsaved = JSON.stringify(endpoint) !== JSON.stringify(saved);

  /** One provider's key is never carried over to another. */
  function choose(provider: Provider | 'off'): void {
    setDraft(provider === 'off' ? undefined : draftOf(provider === saved?.provider ? saved : presetFor(provider)));
    setModels([]);
    setNotice(undefined);
  }

  async function act(problem: string | undefined, working: string, action: () => Promise<NoticeProps>): Promise<void> {
    if (problem) return setNotice({ kind: 'error', children: problem });
    setBusy(true);
    setNotice({ children: working });
    try {
      const isAllowed = !endpoint || endpoint.provider === 'built-in' || (await askEndpointAccess(endpoint.address));
      setNotice(isAllowed ? await action() : { kind: 'error', children: NO_ACCESS });
    } catch (error) {
      setNotice({ kind: 'error', children: messageOf(error) });
    } finally {
      setBusy(false);
    }
  }

  function save(event: Event): Promise<void> {
    event.preventDefault();
    return act(endpoint && endpointProblem(endpoint), 'Saving…', async () => {
      await saveEndpoint(endpoint);
      setDraft(endpoint && draftOf(endpoint));
      return { kind: 'success', children: endpoint ? 'Saved. Collections now use AI.' : 'Saved. The key is erased.' };
    });
  }

  const test = (tested: Endpoint) =>
    act(endpointProblem(tested), 'Asking the model to read a sample page…', async () => {
      const { outcome, sentence } = await testConnection(tested);
      return { ...TEST_RESULTS[outcome], children: sentence };
    });

  const list = (asked: Endpoint) =>
    act(connectionProblem(asked), 'Asking for the models…', async () => {
      const offered = await listModels(asked);
      setModels(offered);
      if (offered.length === 1) setDraft((now) => now && { ...now, model: now.model || (offered[0] ?? '') });
      return { children: `The endpoint offers ${countOf(offered.length, 'model')}.` };
    });

  return (
    <form class="settings-form stack" onSubmit={save}>
      <div class="settings-fields">
        <SelectField label="Provider" options={CHOICES} value={draft?.provider ?? 'off'} onChange={choose} />
        {draft && (
          <EndpointFields
            draft={draft}
            models={models}
            onChange={(change) => setDraft((now) => now && { ...now, ...change })}
          />
        )}
      </div>
      {draft?.provider === 'built-in' && <BuiltInModel />}
      <Disclosure endpoint={endpoint} />
      {(draft || saved) && (
        <div class="row wrap">
          <Button type="submit" variant="primary" disabled={busy}>
            Save
          </Button>
          {endpoint && (
            <Button disabled={busy} onClick={() => test(endpoint)}>
              Test connection
            </Button>
          )}
          {endpoint && hasModels(endpoint.provider) && (
            <Button disabled={busy} onClick={() => list(endpoint)}>
              List models
            </Button>
          )}
          {isUnsaved && <span class="muted">Not saved yet</span>}
        </div>
      )}
      {notice && <Notice {...notice} />}
    </form>
  );
}
