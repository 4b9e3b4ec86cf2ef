import { readPage } from '../../extraction/chain';
import type { Ask } from '../../model/ai';
import type { Reading, ReadRequest } from '../../model/reading';
import { openEvidence } from '../../page/open-evidence';
import { publicTextTest } from '../../page/public-text';

/** A page as it was retrieved. */
export interface Payload {
  url: string;
  contentType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface ReadJob extends Payload {
  runId: string;
  request: ReadRequest;
  /** What a public host gives for this page without cookies: the payload `itself`, or another. Absent if nothing. */
  publicCopy?: 'itself' | Payload;
}

async function sendableTest(page: Document, { request, publicCopy }: ReadJob): Promise<(text: string) => boolean> {
  if (request.ai === 'all-pages' || publicCopy === 'itself') return () => true;
  const copy = publicCopy && (await openEvidence(publicCopy.bytes, publicCopy.contentType).catch(() => undefined));
  return copy ? publicTextTest(page, copy) : () => false;
}

/**
 * Runs the chain on a payload, which takes a DOM. Every question to the model passes here, and leaves only if the user
 * has agreed for the site or all that it quotes is in the public copy.
 */
export async function readJob(job: ReadJob, ask: Ask): Promise<Reading> {
  const document = await openEvidence(job.bytes, job.contentType);
  let isSendable: ReturnType<typeof sendableTest> | undefined;
  let withheld: string | undefined;
  let local: Reading | undefined;
  const { reading } = await readPage(document, job.url, job.request, {
    onLocal: (reading) => {
      local = reading;
    },
    ask: async (request) => {
      if (request.kind !== 'question') return ask(request);
      isSendable ??= sendableTest(document, job);
      if (!(await isSendable)(request.input)) withheld ??= request.input;
      return withheld === undefined ? ask(request) : { ok: false, cause: 'The page is not proved public.' };
    },
  });
  return local && withheld !== undefined
    ? { ...local, ai: { outcome: 'needs-consent', dropped: 0, withheld } }
    : reading;
}
