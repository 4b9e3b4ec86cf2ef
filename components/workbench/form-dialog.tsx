import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../lib/text/parse';
import { Button } from '../shared/button';
import { Dialog } from '../shared/dialog';
import { Notice } from '../shared/notice';

interface FormDialogProps {
  title: string;
  /** The words on the main button. */
  submit: string;
  ready: boolean;
  /** Called straight from the click, so it may ask for a permission. If it throws, the dialog stays and says why. */
  onSubmit(): Promise<unknown>;
  onClose(): void;
  children: ComponentChildren;
}

export function FormDialog({ title, submit, ready, onSubmit, onClose, children }: FormDialogProps) {
  const id = useId();
  const [{ busy, failure }, setState] = useState<{ busy?: boolean; failure?: string }>({});
  const send = (event: Event) => {
    event.preventDefault();
    setState({ busy: true });
    onSubmit().then(onClose, (error) => setState({ failure: messageOf(error) }));
  };
  const actions = (
    <>
      <Button onClick={onClose}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" disabled={!ready || busy}>
        {submit}
      </Button>
    </>
  );
  return (
    <Dialog title={title} actions={actions} onClose={onClose}>
      <form id={id} class="form" onSubmit={send}>
        {children}
        {failure && <Notice kind="error">{failure}</Notice>}
      </form>
    </Dialog>
  );
}
