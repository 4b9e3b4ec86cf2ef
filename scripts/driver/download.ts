import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import type { Browser } from 'puppeteer-core';

export interface Download {
  /** The file name that the browser would have offered. */
  name: string;
  bytes: Buffer;
}

/** Runs `start` and returns the file that the browser downloads as a result. */
export async function catchDownload(
  browser: Browser,
  start: () => Promise<unknown>,
  timeout: number,
): Promise<Download> {
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'assay-download-'));
  const session = await browser.target().createCDPSession();
  let timer: NodeJS.Timeout | undefined;
  try {
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'allowAndName',
      downloadPath: folder,
      eventsEnabled: true,
    });
    let name = '';
    session.on('Browser.downloadWillBegin', (event) => {
      name = event.suggestedFilename;
    });
    const saved = new Promise<string>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`No download finished within ${timeout} ms`)), timeout);
      session.on('Browser.downloadProgress', ({ state, guid }) => {
        if (state === 'completed') resolve(guid);
        if (state === 'canceled') reject(new Error(`The download of ${name} was cancelled`));
      });
    });
    const [file] = await Promise.all([saved, start()]);
    return { name, bytes: await fs.readFile(path.join(folder, file)) };
  } finally {
    clearTimeout(timer);
    await session.detach();
    await fs.rm(folder, { recursive: true, force: true });
  }
}
