import * as z from 'zod/mini';
import { changeSchema } from './collection';
import { exportMarkSchema } from './export-mark';
import { investorSchema } from './investor';
import { qualityReportSchema } from './quality';
import { runSchema } from './run';
import { settingsSchema } from './settings';
import { storedRecordSchema } from './stored-record';
import { watchlistSchema } from './watchlist';

export const BACKUP_FORMAT = 'assay-backup';
/** Raise it with any change that an earlier release would misread or drop, and go on reading the earlier versions. */
export const BACKUP_VERSION = 2;

/** The first line. Its shape holds for all versions. */
export const backupHeadSchema = z.object({ format: z.literal(BACKUP_FORMAT), version: z.int().check(z.gte(1)) });

const evidenceSchema = z.object({
  checksum: z.string(),
  url: z.string(),
  at: z.number(),
  contentType: z.string(),
  /** In Base64. */
  gzip: z.string(),
});

/** Each further line. Records, changes, reports and runs belong to the firm that precedes them. */
export const backupEntrySchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('settings'), settings: z.partial(settingsSchema) }),
  z.object({ type: z.literal('evidence'), evidence: evidenceSchema }),
  z.object({ type: z.literal('export'), mark: exportMarkSchema }),
  z.object({ type: z.literal('watchlist'), watchlist: watchlistSchema }),
  z.object({ type: z.literal('firm'), investor: investorSchema }),
  z.object({ type: z.literal('record'), dossier: storedRecordSchema }),
  z.object({ type: z.literal('change'), change: changeSchema }),
  z.object({ type: z.literal('report'), report: qualityReportSchema }),
  z.object({ type: z.literal('run'), run: runSchema }),
  /** The last line, with the number of entries before it: without it the file was cut short. */
  z.object({ type: z.literal('end'), entries: z.int() }),
]);

export type BackupEntry = z.infer<typeof backupEntrySchema>;

/** What a backup holds. */
export interface BackupContents {
  firms: number;
  records: number;
  pages: number;
}
