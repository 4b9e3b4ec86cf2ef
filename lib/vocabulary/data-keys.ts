/** Keys under which data names a thing, the most telling first. */
export const NAME_KEYS = [
  ...['companyName', 'company_name', 'CompanyName', 'Company Name', 'name', 'Name', 'title', 'Title', 'post_title'],
  ...['company', 'Company', 'displayName', 'display_name', 'legalName', 'organization', 'nom', 'nombre', 'nome'],
  ...['naam', 'namn', 'navn', 'titel', 'titre', 'titulo', 'heading', 'label'],
];
export const OTHER_NAME_KEY = /(?:compan(?:y|ies)|portfolio|startup|venture|org|brand|project)\w{0,8}(?:name|title)$/i;
/** Keys under which content systems wrap an entry's own fields. */
export const WRAPPERS = [
  ...['fields', 'fieldData', 'attributes', 'node', 'data', 'content', 'item', 'acf', 'frontmatter', 'properties'],
  ...['company', 'organization', 'portfolioCompany', 'startup', 'entry'],
];
export const TYPE_KEYS = [
  '@type',
  '_type',
  '__typename',
  'typeHandle',
  'post_type',
  'component',
  'acf_fc_layout',
  'blockType',
];

/** Branches that hold a site's machinery, its pictures or the inside of rich text. */
export const MACHINERY_KEYS =
  /^(?:seo\w*|yoast\w*|\w*i18n\w*|_?_?(?:translations|namespaces|links|sentry\w*)|messages|locales?|localizations|styles?|sizes|srcSet|formats|media_details|mediaDetails|markDefs|marks|spans|runtimeConfig|buildManifest|experiments|potentialAction|breadcrumbs?|openGraph|metaTags)$/i;

/** What a content system notes for itself. Its dates would pass for years of investment. */
export const BOOKKEEPING_KEYS =
  /^(?:_(?:key|rev|type|uid|owner|editable|system)|__typename|@(?:context|type)|sys|guid|lqip|blur\w*|base64|crop|hotspot|width|height|className|\w*colou?r|(?:_|first_?|last_?|post_|date)?(?:created|updated|modified|edited|publi(?:shed|cation|sh))\w*|(?:post_)?date_gmt|post_date|menu_order)$/i;

/** The last word of a path or type that names people, pictures, menus, articles or labels. */
export const NOT_ORGANISATIONS =
  /(?:^| )(?:person|people|founder|author|team|team member|staff|leadership|image|image object|photo|picture|logo file|asset|attachment|video|video object|icon|font|(?:menu|nav|navigation|footer|header|social)(?: link| item| element)?|(?:breadcrumb|item) list|web ?(?:page|site)|wp \w+|(?:collection|about|faq) page|question|article|blog posting|news|podcast|episode|job|job posting|tag|categor(?:y|ie)|term|taxonom(?:y|ie)|sector|industr(?:y|ie)|stage|status|countr(?:y|ie)|region|location|language|filter|option|field|button|cta|cookie|route|script)s?$/;
export const BOILERPLATE_KEYS = /\b(?:menu|navigation|breadcrumbs?|footer|buttons)\b/;
export const ORGANISATION = /compan|organi[sz]ation|corporation|business|portfolio|investment|startup|venture|holding/;
