import { db, type Versions } from './database';

/** The versions of this build, which `wxt.config.ts` sets. Code that runs without a build has none. */
export const currentVersions = (): Required<Versions> => ({
  records: import.meta.env?.RECORDS_VERSION ?? 'unbuilt',
  extractor: import.meta.env?.EXTRACTOR_VERSION ?? 'unbuilt',
});

/** Whether the firm's records were derived, or all its stored pages read, by this build. */
export async function isCurrent(investorId: string, part: keyof Versions): Promise<boolean> {
  return (await db.versions.get(investorId))?.[part] === currentVersions()[part];
}

/** The ids of the firms that are not current in this part. */
export async function outdatedFirms(part: keyof Versions): Promise<string[]> {
  const ids = await db.investors.toCollection().primaryKeys();
  const versions = await db.versions.bulkGet(ids);
  return ids.filter((_, index) => versions[index]?.[part] !== currentVersions()[part]);
}

export async function markCurrent(investorId: string, part: keyof Versions): Promise<void> {
  await db.versions.put({ ...(await db.versions.get(investorId)), [part]: currentVersions()[part] }, investorId);
}
