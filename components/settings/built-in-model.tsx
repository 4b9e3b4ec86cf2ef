import { useEffect, useState } from 'preact/hooks';
import { type Availability, builtInAvailability, downloadBuiltIn } from '../../lib/ai/built-in';
import { Button } from '../shared/button';
import { Notice } from '../shared/notice';
import { attempt } from '../shared/toasts';

/** Whether Chrome has its model, with the click that Chrome needs to fetch it. */
export function BuiltInModel() {
  const [availability, setAvailability] = useState<Availability>();
  const [progress, setProgress] = useState<number>();
  useEffect(() => void builtInAvailability().then(setAvailability), []);

  async function download(): Promise<void> {
    setProgress(0);
    await attempt(() => downloadBuiltIn(setProgress));
    setProgress(undefined);
    setAvailability(await builtInAvailability());
  }

  if (!availability || availability === 'available') return null;
  if (availability === 'unavailable') {
    return (
      <Notice kind="warning" title="This browser has no built-in model.">
        It needs desktop Chrome 138 or later, 22 GB of free disk, and 16 GB of memory or a graphics card with 4 GB.
      </Notice>
    );
  }
  if (progress !== undefined) return <progress value={progress} aria-label="Downloading the model" />;
  const action = (
    <Button compact onClick={download}>
      Download the model
    </Button>
  );
  return <Notice actions={action}>Chrome has to download its model once. It is several gigabytes.</Notice>;
}
