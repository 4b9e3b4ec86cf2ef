const MB = 1024 * 1024;

/** Input past these is refused at once. Each lies well above what real users bring. */
export const LIMITS = {
  pageBytes: 25 * MB,
  pageElements: 400_000,
  /** Browsers' HTML parsers flatten deeper nesting at about 512. */
  pageDepth: 500,
  pdfBytes: 25 * MB,
  pdfPages: 300,
  firmListBytes: 5 * MB,
  backupBytes: 2048 * MB,
} as const;

/** Input past a limit. The message is a sentence for the user. */
export class LimitError extends Error {
  override name = 'LimitError';
}
