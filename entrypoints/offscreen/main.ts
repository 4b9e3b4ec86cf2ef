import { type ReadJob, readJob } from '../../lib/crawl/run/read-job';
import { askWorker } from '../../lib/platform/messages';
import { serveOffscreen } from '../../lib/platform/offscreen';
import { type RereadJob, readStored } from '../../lib/tab/read-stored';

serveOffscreen((job: ReadJob | RereadJob) =>
  'requests' in job ? readStored(job) : readJob(job, (request) => askWorker('askAi', { runId: job.runId, request })),
);
