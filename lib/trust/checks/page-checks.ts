import { FIELD_NAMES, type Field, labelOf } from '../../model/fields';
import type { Sighting } from '../../model/sighting';
import { companyChanceOf, isCompanyPage } from '../history/observations';
import { pageValue, type ResolvedRecord } from '../resolve';
import { agree } from './agreement';
import { type CheckLog, originOf } from './log';
import { checkReading, labelsOf } from './reading-checks';
import { SECOND_SOURCE } from './weights';

/** Fields with one right value. The CEO and the founding year have one too, but `contradictions.ts` checks those. */
const EXACT: Field[] = ['website', 'status', 'investmentYear'];

/** What was read and not used. It moves nothing, since it is no part of the record. */
function noteUnused(log: CheckLog, { current }: ResolvedRecord): void {
  for (const { signals, ofFirm, ...sighting } of current) {
    if (ofFirm) {
      const sentence = `Most of the investor’s company pages give the same ${labelsOf(ofFirm)}, so that is taken for the firm’s own.`;
      log.note('of-the-firm', sentence, originOf(sighting));
    }
    for (const { name, field, detail } of signals) {
      if (name !== 'tiers-differ' || !detail) continue;
      const what = FIELD_NAMES.find((each) => each === field);
      log.note(name, `Two readings differ${what ? ` on the ${labelOf(what)}` : ''}: ${detail}.`, originOf(sighting));
    }
  }
}

function checkLinks(log: CheckLog, record: ResolvedRecord): void {
  const { stored, values, site, current } = record;
  const sharer = current.find(({ mark }) => mark.site && stored.neighbours?.sharedSites.includes(mark.site));
  if (sharer && !site) {
    log.lower(
      'link-shared',
      `Other companies link to ${sharer.mark.site} too, so it is not this one’s domain.`,
      originOf(sharer),
    );
  }
  for (const [field, role] of [
    ['detailUrl', 'company-page'],
    ['website', 'company-site'],
  ] as const) {
    const dead = stored.deadLinks?.findLast(({ url }) => url === values[field]);
    if (!dead || current.some((sighting) => sighting.role === role && sighting.lastObservedAt > dead.at)) continue;
    log.lower('link-dead', `The link to ${dead.url} leads to no page.`, { at: dead.at });
  }
}

function checkCompanyPage(log: CheckLog, record: ResolvedRecord): void {
  const [listing] = record.current;
  const page = record.current.find(isCompanyPage);
  if (listing?.role !== 'listing' || !page) return;
  const { name, site } = page.mark;
  if (agree('name', listing.mark.name, name) || (site && site === listing.mark.site)) {
    const agreed = FIELD_NAMES.filter((field) => {
      const [inForce, ...others] = record.fieldSightings[field] ?? [];
      const other = others.find(({ role }) => role !== inForce?.role && role !== 'company-site');
      return other && agree(field, pageValue(record, field) ?? '', other.values[field]?.value ?? '');
    });
    // A page that may be about a partner or a fund says little for the row that links to it.
    const share = SECOND_SOURCE * (companyChanceOf(page) ?? 1);
    const sentence = `The investor’s page about the company agrees with the listing${agreed.length > 0 ? ` on the ${labelsOf(agreed)}` : ''}.`;
    log.support('page-agrees', ['company', ...agreed], share, sentence, originOf(page));
  } else if (record.fieldSightings.name?.[0] !== page && !record.corrections.name) {
    log.lower('page-differs', `The investor’s page about the company calls it “${name}”.`, originOf(page));
  }
}

function checkAgreement(log: CheckLog, record: ResolvedRecord): void {
  for (const field of EXACT) {
    const [first, ...others] = record.corrections[field] ? [] : (record.fieldSightings[field] ?? []);
    const value = pageValue(record, field) ?? '';
    const differs = (other: Sighting) =>
      !agree(field, value, other.values[field]?.value ?? '') && !(field === 'status' && other.role === first?.role);
    const dissenter = others.find(differs);
    if (!dissenter) continue;
    const sentence = `The investor gives the ${labelOf(field)} both as ${value} and as ${dissenter.values[field]?.value}.`;
    log.lower('sources-differ', sentence, originOf(dissenter));
  }
}

/** The start, and all that the investor's own pages say for and against the record. */
export function checkPages(log: CheckLog, record: ResolvedRecord): void {
  const { method, current, stored } = record;
  const origin = current[0] ? originOf(current[0]) : { at: stored.firstSeenAt };
  log.start(method, origin);
  checkReading(log, record);
  noteUnused(log, record);
  checkLinks(log, record);
  checkCompanyPage(log, record);
  checkAgreement(log, record);
}
