export const MB = 1024 * 1024;
export const DAY = 24 * 60 * 60 * 1000;

/** Input past these is refused at once. Each lies well above what real users bring. */
export const LIMITS = {
  pageBytes: 25 * MB,
  pageElements: 400_000,
  /** Browsers' HTML parsers flatten deeper nesting at about 512. */
  pageDepth: 500,
  pdfBytes: 25 * MB,
  pdfPages: 300,
  /** Revealing a live list ends at the first of these, and the collection is then partial. */
  revealLoads: 300,
  revealRows: 20_000,
  revealMinutes: 3,
  /** A user's list of firms or of companies. */
  listBytes: 25 * MB,
  firmListFirms: 5_000,
  backupBytes: 2048 * MB,
} as const;
