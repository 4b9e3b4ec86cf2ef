import { getDocumentProxy, getMeta, getResolvedPDFJS } from 'unpdf';
import { checkPdfSize } from '../limits';
import type { TextRun } from './blocks';

type Pdf = Awaited<ReturnType<typeof getDocumentProxy>>;

/** The names of a page's typefaces, by font id. One face often comes as several fonts, and only drawing loads their names. */
async function facesOf(page: Awaited<ReturnType<Pdf['getPage']>>): Promise<Map<string, string>> {
  const { OPS } = await getResolvedPDFJS();
  const { fnArray, argsArray } = await page.getOperatorList();
  const faces = new Map<string, string>();
  for (const id of new Set<string>(
    fnArray.flatMap((step, index) => (step === OPS.setFont ? argsArray[index][0] : [])),
  )) {
    const font = await new Promise<{ name?: string }>((loaded) => page.commonObjs.get(id, loaded));
    faces.set(id, font.name?.replace(/^[A-Z]{6}\+/, '') ?? id);
  }
  return faces;
}

async function runsOf(pdf: Pdf, number: number): Promise<TextRun[]> {
  const page = await pdf.getPage(number);
  const view = page.getViewport({ scale: 1 });
  const faces = await facesOf(page);
  const notes = await page.getAnnotations();
  const links = notes.filter((note) => /^https?:/.test(note.url ?? '')) as { url: string; rect: number[] }[];
  return (await page.getTextContent()).items.flatMap((item) => {
    if (!('str' in item) || item.str.trim() === '') return [];
    const [, , skew = 0, scale = 0, x = 0, y = 0] = item.transform as number[];
    const size = Math.hypot(skew, scale);
    const [left = 0, baseline = 0] = view.convertToViewportPoint(x, y) as number[];
    const [across, up] = [x + item.width / 2, y + size / 3];
    const link = links.find(
      ({ rect: [x1 = 0, y1 = 0, x2 = 0, y2 = 0] }) => x1 <= across && across <= x2 && y1 <= up && up <= y2,
    );
    return {
      text: item.str,
      left,
      right: left + item.width,
      baseline,
      size,
      font: faces.get(item.fontName) ?? item.fontName,
      href: link?.url,
    };
  });
}

/** A PDF's title and, for each page, its text in the order in which it is drawn. */
export async function readRuns(bytes: Uint8Array): Promise<{ title: string; pages: TextRun[][] }> {
  // The library takes over the buffer that it is given.
  const pdf = await getDocumentProxy(bytes.slice(), {
    verbosity: 0,
    disableFontFace: true,
    fontExtraProperties: true,
    maxImageSize: 1,
    // Chinese, Japanese and Korean fonts name a character map. The build puts them here, and only those named are read.
    cMapUrl: '/cmaps/',
  }).catch((error: Error) => {
    throw new Error(error.name === 'PasswordException' ? 'This PDF needs a password.' : 'This PDF is damaged.');
  });
  try {
    checkPdfSize(bytes.length, pdf.numPages);
    const pages: TextRun[][] = [];
    for (let number = 1; number <= pdf.numPages; number++) pages.push(await runsOf(pdf, number));
    return { title: (await getMeta(pdf)).info.Title ?? '', pages };
  } finally {
    await pdf.loadingTask.destroy();
  }
}
