import type { Investor } from '../../../lib/model/investor';
import type { FirmsMessage } from '../../../lib/model/messages';
import { askAccess, requestAccess } from '../../../lib/platform/access';
import type { CommandResult } from '../../../lib/storage/commands';
import { ALL_SITES, originsOf } from '../../../lib/text/addresses';
import { countOf } from '../../../lib/text/counts';
import { command } from '../../shared/decide';
import { attempt, showToast } from '../../shared/toasts';

const NO_ACCESS = 'Assay was not given access to those sites, so it has read nothing.';

export const SCHEDULES = [
  { days: undefined, label: 'Never' },
  { days: 1, label: 'Daily' },
  { days: 7, label: 'Weekly' },
  { days: 30, label: 'Monthly' },
] as const;

const named = (firms: readonly Investor[]) => (firms.length === 1 && firms[0]?.name) || countOf(firms.length, 'firm');
const addressesOf = (firms: readonly Investor[]) => firms.map(({ portfolioUrl }) => ({ url: portfolioUrl }));

/** Asks once for all the firms' sites, then starts a run for each. Call it straight from a click. */
export async function collectFirms(message: FirmsMessage): Promise<void> {
  const origins = originsOf(message.firms.map(({ url }) => url));
  if (!(await askAccess(origins, { type: 'collectFirms', message }))) throw new Error(NO_ACCESS);
}

/** Someone who asks for a refresh wants today's pages, not the cache's. */
export const refreshFirms = (firms: readonly Investor[]) =>
  attempt(() => collectFirms({ firms: addressesOf(firms), refresh: true }));

export const checkCompanySites = ({ id }: Investor) =>
  attempt(async () => {
    if (!(await askAccess(ALL_SITES, { type: 'checkCompanySites', message: { investorId: id } })))
      throw new Error(NO_ACCESS);
  });

/** A scheduled refresh runs with nobody there to answer a prompt, so access is asked for now. */
export const scheduleFirms = (firms: readonly Investor[], { days, label }: (typeof SCHEDULES)[number]) =>
  attempt(async () => {
    if (days && !(await requestAccess(originsOf(firms.map(({ portfolioUrl }) => portfolioUrl))))) {
      throw new Error('A scheduled refresh needs access to the firms’ sites.');
    }
    const edits: CommandResult<'updateInvestor'>[] = [];
    for (const { id } of firms)
      edits.push(await command('updateInvestor', { investorId: id, refreshDays: days ?? null }));
    showToast(
      days
        ? `${named(firms)} will be refreshed ${label.toLowerCase()}, while the browser is open.`
        : `No scheduled refresh for ${named(firms)}.`,
      () => Promise.all(edits.map((edit) => command('revertInvestor', edit))),
    );
  });

export const stopUsingCookies = ({ id, name }: Investor) =>
  attempt(async () => {
    await command('updateInvestor', { investorId: id, cookies: false });
    showToast(`${name} will be read without your cookies.`);
  });

export const deleteFirms = (firms: readonly Investor[]) =>
  attempt(async () => {
    const trashIds: string[] = [];
    for (const { id } of firms) trashIds.push((await command('deleteInvestor', { investorId: id })).trashId);
    showToast(`Deleted ${named(firms)}.`, async () => {
      for (const trashId of trashIds) await command('undeleteInvestor', { trashId });
    });
  });
