/** Long enough for a person to answer the browser's "Save as" dialog. */
const KEEP_MS = 10 * 60_000;

/** Hands a file to the browser's downloads, from an extension page. A link needs no permission. */
export function saveFile(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
