import { LIMITS } from '../../model/limits';
import { LimitError } from '../../page/limits';

const GZIP_MAGIC = 0x1f;
/** The longest line is one stored page in Base64, which is a third longer than the page at worst. */
const LONGEST_LINE = 2 * Math.max(LIMITS.pageBytes, LIMITS.pdfBytes);
/** Records shrink about tenfold; a file that unpacks to more is not one of ours. */
const MOST_UNPACKED = 10 * LIMITS.backupBytes;
const CHUNK = 256 * 1024;

/** Packs lines into a gzip file as they come. */
export function packLines(lines: AsyncIterator<string>): Promise<Blob> {
  const encoder = new TextEncoder();
  const bytes = new ReadableStream<BufferSource>({
    async pull(controller) {
      let chunk = '';
      while (chunk.length < CHUNK) {
        const line = await lines.next();
        if (line.done) break;
        chunk += `${line.value}\n`;
      }
      if (chunk) controller.enqueue(encoder.encode(chunk));
      else controller.close();
    },
  });
  return new Response(bytes.pipeThrough(new CompressionStream('gzip'))).blob();
}

/** A file's lines as they are read. It may have been unpacked already: a double click does that. */
export async function* unpackLines(file: Blob, onProgress?: (share: number) => void): AsyncGenerator<string> {
  let read = 0;
  const counted = file.stream().pipeThrough(
    new TransformStream<Uint8Array<ArrayBuffer>, Uint8Array<ArrayBuffer>>({
      transform(chunk, controller) {
        read += chunk.length;
        onProgress?.(read / file.size);
        controller.enqueue(chunk);
      },
    }),
  );
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  const bytes = first === GZIP_MAGIC ? counted.pipeThrough(new DecompressionStream('gzip')) : counted;
  const reader = bytes.pipeThrough(new TextDecoderStream('utf-8', { fatal: true })).getReader();
  let open = '';
  let unpacked = 0;
  try {
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      const lines = next.value.split('\n');
      lines[0] = open + lines[0];
      open = lines.pop() ?? '';
      unpacked += next.value.length;
      if (open.length > LONGEST_LINE || unpacked > MOST_UNPACKED) {
        throw new LimitError('This file unpacks to more than a backup can hold.');
      }
      yield* lines;
    }
    yield open;
  } finally {
    await reader.cancel().catch(() => undefined);
  }
}

/** As many bytes as a call takes arguments everywhere. */
const SLICE = 0x4000;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += SLICE) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(start, start + SLICE));
  }
  return btoa(binary);
}

/** Throws where the text is not Base64. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
