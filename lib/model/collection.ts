/** What one run has saved so far. Pages are named by fingerprints of their addresses. */
export interface Collection {
  runId: string;
  investorId: string;
  startedAt: number;
  /** The listing pages that gave companies, the first one first. */
  listings: string[];
  firstListingUrl?: string;
  /** Every page that was saved, and whether it gave a company. */
  pages: Record<string, boolean>;
  /** How many listed companies it has placed in page order. */
  placed: number;
  /** Checksums of listings that it stored. A later reading may leave one uncited. */
  newEvidence: string[];
  /** Companies whose records at other investors must be derived again when it ends. */
  unsettled: string[];
}
