import type { ReadJob } from '../../lib/crawl/run/read';
import { readPage } from '../../lib/extraction/chain';
import { openEvidence } from '../../lib/page/open-evidence';
import { askWorker } from '../../lib/platform/messages';
import { serveOffscreen } from '../../lib/platform/offscreen';
import { type RereadJob, readStored } from '../../lib/tab/read-stored';

serveOffscreen(async (job: ReadJob | RereadJob) => {
  if ('requests' in job) return readStored(job);
  const { bytes, contentType, url, request, runId } = job;
  const { reading } = await readPage(await openEvidence(bytes, contentType), url, request, {
    ask: (question) => askWorker('askAi', { runId, request: question }),
  });
  return reading;
});
