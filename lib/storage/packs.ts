import type { StoredRecord } from '../model/stored-record';
import { groupBy } from '../text/grouping';

/** Stored records are about four times the size of derived ones and mostly read singly, so a block's are split into packs. */
const PACKS_PER_BLOCK = 4;

/** A stored record with the derived values by which it is looked up. */
export interface RecordRow extends StoredRecord {
  /** The number of the investor's block that has its record. */
  block: number;
  /** Set where other investors' records can be of the same company. */
  companyId?: string;
  /** Its domain and the stem of its name, by which other investors' records are linked to it. */
  linkKeys?: string[];
  /** A fingerprint of the record and its lookup keys as last derived. */
  print: string;
}

/** About sixteen stored records of one investor. A request to the database costs more than deriving a record does. */
export interface Pack {
  /** The investor and the pack's number. */
  key: [string, number];
  /** JSON, which is quicker than a structured clone. */
  rows: string;
  decisionIds: string[];
  checksums: string[];
}

/** What it takes to find a stored record's pack, and the other records of its company. */
export type RecordRef = Pick<RecordRow, 'id' | 'investorId' | 'block' | 'companyId'>;

export type DirectoryEntry = [id: string, block: number, companyId: string, ...linkKeys: string[]];

/** Where each of an investor's stored records is. Thousands are looked up at once, so they are searched in memory. */
export interface Directory {
  /** The investor and a version that is new at each write. */
  key: [string, string];
  /** JSON of the entries. */
  entries: string;
}

export const newVersion = (): string => crypto.randomUUID().slice(0, 13);

/** The checksums of the evidence that a record cites. */
export const citedBy = ({ sightings }: StoredRecord): string[] => [
  ...new Set(sightings.map(({ checksum }) => checksum)),
];

export const packNumberOf = ({ id, block }: RecordRef): number =>
  block * PACKS_PER_BLOCK + (id.charCodeAt(id.length - 1) % PACKS_PER_BLOCK);

export function packsOf(investorId: string, rows: RecordRow[]): Pack[] {
  return [...groupBy(rows, (row) => [packNumberOf(row)])].map(([number, packed]) => {
    const distinct = (keysOf: (row: RecordRow) => string[]) => [...new Set(packed.flatMap(keysOf))];
    return {
      key: [investorId, number],
      rows: JSON.stringify(packed),
      decisionIds: distinct(({ decisions }) => decisions.map(({ id }) => id)),
      checksums: distinct(citedBy),
    };
  });
}

export const unpack = (packs: (Pack | undefined)[]): RecordRow[] =>
  packs.flatMap((pack): RecordRow[] => (pack ? JSON.parse(pack.rows) : []));

export const entryOf = ({ id, block, companyId = '', linkKeys = [] }: RecordRow): DirectoryEntry => [
  id,
  block,
  companyId,
  ...linkKeys,
];

export const directoryOf = (investorId: string, entries: DirectoryEntry[]): Directory => ({
  key: [investorId, newVersion()],
  entries: JSON.stringify(entries),
});
