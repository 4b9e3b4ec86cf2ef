import * as z from 'zod/mini';
import type { Field } from '../../lib/model/fields';

const text = z.optional(z.union([z.string(), z.number(), z.array(z.string())]));

/** The key under which a label gives each field that is compared. */
export const LABEL_KEYS = {
  website: 'website',
  detailUrl: 'detailUrl',
  description: 'description',
  industry: 'industry',
  status: 'status',
  stage: 'stage',
  investmentYear: 'year',
  foundedYear: 'foundedYear',
  location: 'location',
  ceo: 'ceo',
  founders: 'founders',
  role: 'role',
  ownership: 'ownership',
  exitYear: 'exitYear',
  acquirer: 'acquirer',
  fund: 'fund',
} as const satisfies Partial<Record<Field, string>>;

export type ComparedField = keyof typeof LABEL_KEYS;
export const COMPARED_FIELDS = Object.keys(LABEL_KEYS) as ComparedField[];

const companySchema = z.catchall(
  z.object({
    name: z.string(),
    aliases: z.optional(z.array(z.string())),
    /** With `url` or `filename` the page never spells the name, so another fair guess counts as right. */
    nameFrom: z.optional(z.string()),
    /** A link on the card that is not the company's own site. */
    thirdPartyLink: z.optional(z.string()),
  }),
  text,
);

/** What a page holds: a `case.json` or an `expected.json`. */
export const labelsSchema = z.object({
  url: z.url(),
  kind: z._default(z.enum(['listing', 'detail', 'none']), 'listing'),
  /** For a page with no portfolio: whether its site is an investor's all the same. */
  investor: z.optional(z.boolean()),
  notes: z.optional(z.string()),
  companies: z._default(z.array(companySchema), []),
  /** Companies that it is neither right nor wrong to report. */
  alsoMentioned: z.optional(z.array(z.string())),
  /** By CSV column, a pattern for values that are known to be junk. */
  misread: z.optional(z.record(z.string(), z.string())),
});

export type Labels = z.infer<typeof labelsSchema>;
export type LabelledCompany = Labels['companies'][number];

export function labelledValue(company: LabelledCompany, field: ComparedField): string | undefined {
  const value = company[LABEL_KEYS[field]];
  return value === undefined ? undefined : [value].flat().join('; ');
}
