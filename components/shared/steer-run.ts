import type { RunOrder } from '../../lib/model/orders';
import type { Run } from '../../lib/model/run';
import { askAccess } from '../../lib/platform/access';
import { askWorker } from '../../lib/platform/messages';

export type Steer = (run: Run, action: RunOrder['action']) => Promise<unknown>;

/** Call it straight from a click: resuming may ask for host access. */
export const steerRun: Steer = (run, action) => {
  const order = { runId: run.id, action };
  return action === 'resume' && run.access
    ? askAccess(run.access.origins, { type: 'steerRun', order })
    : askWorker('steerRun', order);
};
