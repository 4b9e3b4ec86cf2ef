/** A name such as "assay-north-ridge-2027-01-04", with the user's own date, that every file system accepts. */
export function fileStem(subject: string, now = new Date()): string {
  const words = subject.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) => String(part).padStart(2, '0'));
  return ['assay', ...words.slice(0, 6).map((word) => word.slice(0, 24)), ...day].join('-');
}

/** Long enough for a person to answer the browser's "Save as" dialog. */
const KEEP_MS = 10 * 60_000;

/** Hands a file to the browser's downloads, from an extension page. A link needs no permission. */
export function saveFile(file: File): void {
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
}
