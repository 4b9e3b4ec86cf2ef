/** A payload as it was retrieved. */
export interface Evidence {
  /** SHA-256 of the bytes, in hex. */
  checksum: string;
  url: string;
  at: number;
  contentType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Evidence as it is stored: once per checksum, compressed. */
export interface StoredEvidence extends Omit<Evidence, 'bytes'> {
  gzip: Uint8Array<ArrayBuffer>;
}
