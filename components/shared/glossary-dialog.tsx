import { STATES } from '../../lib/model/record';
import { Dialog } from './dialog';
import { STATE_MEANINGS, TERMS } from './glossary';
import { STATE_WORDS } from './wording';

export const GLOSSARY_TITLE = 'What the words mean';

function Terms({ terms }: { terms: { label: string; about: string }[] }) {
  return (
    <dl>
      {terms.map(({ label, about }) => (
        <div key={label} class="glossary-entry">
          <dt>{label}</dt>
          <dd class="muted">{about}</dd>
        </div>
      ))}
    </dl>
  );
}

export function GlossaryDialog({ onClose }: { onClose(): void }) {
  return (
    <Dialog title={GLOSSARY_TITLE} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be reachable by keyboard. */}
      <div class="stack" tabIndex={0}>
        <Terms terms={Object.values(TERMS)} />
        <h3 class="section-title">{TERMS.state.label}</h3>
        <Terms terms={STATES.map((state) => ({ label: STATE_WORDS[state], about: STATE_MEANINGS[state] }))} />
      </div>
    </Dialog>
  );
}
