import { useRef } from 'preact/hooks';
import { Button, type ButtonProps } from '../shared/button';

/** A button that has the user choose a file. The same file can be chosen again. */
export function FileButton({ accept, onFile, ...button }: ButtonProps & { accept?: string; onFile(file: File): void }) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    currentTarget.value = '';
    if (file) onFile(file);
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" accept={accept} hidden onChange={take} />
    </>
  );
}
