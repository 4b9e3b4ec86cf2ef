import * as z from 'zod/mini';
import { valuesSchema } from '../model/decision';
import { fieldSchema } from '../model/fields';
import { heldDropSchema, type Investor, investorSchema } from '../model/investor';
import { listChoiceSchema } from '../model/lists';
import { settingsSchema } from '../model/settings';
import { watchlistSchema } from '../model/watchlist';
import { parseAddress } from '../text/addresses';
import { cleanText } from '../text/normalise';
import { investorSiteOf, webAddress } from '../text/sites';
import { addRecords, IF_KNOWN } from './add-records';
import { answerSameCompany, assign, confirmCompanies } from './answers';
import { atomically, db } from './database';
import { confirm, edit, reject, undo } from './decide';
import { reopenDrop, settleDrop } from './held-drops';
import { ensureInvestor } from './investor-sites';
import { getInvestor, requireInvestor } from './investors';
import { joinInvestors, separateInvestors } from './join-firms';
import { dismissPage, overruleAi, restorePage, settleCards } from './list-corrections';
import { merge, split } from './merge-split';
import { putSettings } from './settings';
import { deleteInvestor, undeleteInvestor } from './trash';
import { markChangesSeen } from './unseen-changes';
import { pruneEvidence, refreshStaleness } from './upkeep';

const ids = z.array(z.string()).check(z.minLength(1, 'Choose at least one record.'));
const investorId = z.string();
const BAD_REFRESH_DAYS = 'The days between refreshes must be a whole number, 1 or more.';

const investorChangesSchema = z.object({
  investorId,
  name: z.optional(z.string().check(z.refine((name) => cleanText(name) !== '', 'A firm needs a name.'))),
  portfolioUrl: z.optional(z.string()),
  /** `null` ends the scheduled refresh. */
  refreshDays: z.optional(z.nullable(z.int(BAD_REFRESH_DAYS).check(z.positive(BAD_REFRESH_DAYS)))),
  cookies: z.optional(z.boolean()),
});

const investorEditSchema = z.object({ before: investorSchema, after: investorSchema });
type InvestorEdit = z.infer<typeof investorEditSchema>;

/** A portfolio on another site makes that site the firm's too, so that a refresh comes back to the same investor. */
async function withPortfolioAt(investor: Investor, typed: string): Promise<Investor> {
  const url = parseAddress(typed) ?? webAddress(`http://${typed.trim()}`);
  if (!url) throw new Error(`“${typed}” is not a web address.`);
  const site = investorSiteOf(url.href);
  const owner = await getInvestor(site);
  if (owner && owner.id !== investor.id)
    throw new Error(`That address belongs to ${owner.name}. Join the two firms instead.`);
  return {
    ...investor,
    sites: [...new Set([...investor.sites, site])],
    portfolioUrl: url.href,
    portfolioUrlBy: 'person',
  };
}

async function updateInvestor({
  investorId,
  name,
  portfolioUrl,
  refreshDays,
  cookies,
}: z.infer<typeof investorChangesSchema>): Promise<InvestorEdit> {
  const investor = await requireInvestor(investorId);
  const after: Investor = {
    ...(portfolioUrl === undefined || portfolioUrl === investor.portfolioUrl
      ? investor
      : await withPortfolioAt(investor, portfolioUrl)),
    ...(name !== undefined && { name: cleanText(name), namedBy: 'person' }),
    ...(refreshDays !== undefined && { refreshDays: refreshDays ?? undefined }),
    ...(cookies !== undefined && { cookies }),
  };
  await db.investors.put(after);
  return { before: investor, after };
}

/** Sets back what an edit changed, and leaves what has changed otherwise since. */
async function revertInvestor({ before, after }: InvestorEdit): Promise<void> {
  const keys = Object.keys({ ...before, ...after }) as (keyof Investor)[];
  const changed = keys.filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]));
  const investor = await db.investors.get(before.id);
  if (!investor) throw new Error('The firm has been deleted or joined to another.');
  await db.investors.put({ ...investor, ...Object.fromEntries(changed.map((key) => [key, before[key]])) });
}

const command = <Schema extends z.ZodMiniType, Result>(
  schema: Schema,
  run: (input: z.output<Schema>) => Promise<Result>,
) => ({ schema, run });

/** Every write that a person can ask for. Views send these to the worker, and never write themselves. */
const COMMANDS = {
  confirm: command(z.object({ ids }), (input) => confirm(input.ids)),
  reject: command(z.object({ ids }), (input) => reject(input.ids)),
  edit: command(z.object({ ids, field: fieldSchema, value: z.string() }), (input) =>
    edit(input.ids, input.field, input.value),
  ),
  merge: command(z.object({ ids }), (input) => merge(input.ids)),
  split: command(z.object({ id: z.string(), partIds: z.array(z.string()) }), (input) => split(input.id, input.partIds)),
  sameCompany: command(z.object({ ids, otherIds: ids, same: z.boolean() }), (input) =>
    answerSameCompany(input.ids, input.otherIds, input.same),
  ),
  confirmCompanies: command(z.object({ ids }), (input) => confirmCompanies(input.ids)),
  assign: command(z.object({ ids, cause: z.string(), to: z.optional(fieldSchema), isWhole: z.boolean() }), (input) =>
    assign(input.ids, input),
  ),
  addRecords: command(
    z.object({ investorId, rows: z.array(valuesSchema), ifKnown: z.optional(z.enum(IF_KNOWN)) }),
    (input) => addRecords(input.investorId, input.rows, input.ifKnown),
  ),
  undo: command(z.object({ decisionId: z.string(), recordId: z.optional(z.string()) }), (input) =>
    undo(input.decisionId, input.recordId),
  ),
  settleDrop: command(z.object({ investorId, accept: z.boolean() }), (input) =>
    settleDrop(input.investorId, input.accept),
  ),
  reopenDrop: command(z.object({ investorId, heldDrop: heldDropSchema }), (input) =>
    reopenDrop(input.investorId, input.heldDrop),
  ),
  dismissPage: command(z.object({ investorId, url: z.url() }), (input) => dismissPage(input.investorId, input.url)),
  restorePage: command(z.object({ investorId, url: z.url() }), (input) => restorePage(input.investorId, input.url)),
  overruleAi: command(z.object({ url: z.url(), scope: investorSchema.shape.aiOverruled }), ({ url, scope }) =>
    overruleAi(url, scope),
  ),
  settleCards: command(z.object({ investorId, keys: z.array(z.string()) }), (input) =>
    settleCards(input.investorId, input.keys),
  ),
  updateInvestor: command(investorChangesSchema, updateInvestor),
  revertInvestor: command(investorEditSchema, revertInvestor),
  /** `null` clears the site's override. */
  saveChoice: command(z.object({ url: z.string(), choice: z.nullable(listChoiceSchema) }), async ({ url, choice }) => {
    await db.investors.put({ ...(await ensureInvestor(url)), choice: choice ?? undefined, choiceAt: Date.now() });
  }),
  joinInvestors: command(z.object({ investorId, otherId: z.string() }), (input) =>
    joinInvestors(input.investorId, input.otherId),
  ),
  separateInvestors: command(z.object({ investorId, otherId: z.string() }), (input) =>
    separateInvestors(input.investorId, input.otherId),
  ),
  deleteInvestor: command(z.object({ investorId }), async (input) => ({
    trashId: await deleteInvestor(input.investorId),
  })),
  undeleteInvestor: command(z.object({ trashId: z.string() }), (input) => undeleteInvestor(input.trashId)),
  saveSettings: command(z.partial(settingsSchema), async (settings) => {
    await putSettings(settings);
    if (settings.staleDays) await refreshStaleness(Date.now());
  }),
  saveWatchlist: command(watchlistSchema, (watchlist) => db.watchlists.put(watchlist)),
  deleteWatchlist: command(z.object({ id: z.string() }), ({ id }) => db.watchlists.delete(id)),
  markChangesSeen: command(z.object({ ids }), (input) => markChangesSeen(input.ids)),
  pruneEvidence: command(z.object({}), pruneEvidence),
};

export type CommandName = keyof typeof COMMANDS;
export type CommandInput<Name extends CommandName> = z.input<(typeof COMMANDS)[Name]['schema']>;
export type CommandResult<Name extends CommandName> = Awaited<ReturnType<(typeof COMMANDS)[Name]['run']>>;

/** Carries out all of a command or none of it. What it throws is a sentence for the user. */
export async function runCommand<Name extends CommandName>(message: {
  name: Name;
  input: CommandInput<Name>;
}): Promise<CommandResult<Name>> {
  if (!Object.hasOwn(COMMANDS, message.name)) throw new Error(`There is no command “${message.name}”.`);
  const { schema, run } = COMMANDS[message.name] as {
    schema: z.ZodMiniType;
    run: (input: unknown) => Promise<unknown>;
  };
  const parsed = z.safeParse(schema, message.input);
  if (!parsed.success) throw new Error(parsed.error.issues[0]?.message);
  return atomically(() => run(parsed.data)) as Promise<CommandResult<Name>>;
}
