const hostList = (text: string): string[] => text.trim().split(/\s+/);

/** Sites that speak about a company without being its own. An entry covers its subdomains; `.*` is any country. */
const THIRD_PARTIES = {
  social: `linkedin.* facebook.* fb.com twitter.com x.com instagram.com youtube.com youtu.be vimeo.com tiktok.com
    threads.net threads.com bsky.app pinterest.* reddit.com xing.com weibo.com weixin.qq.com vk.com t.me telegram.me
    wa.me whatsapp.com discord.gg discord.com github.com gitlab.com medium.com substack.com note.com mirror.xyz
    flickr.com dribbble.com behance.net soundcloud.com open.spotify.com twitch.tv warpcast.com linktr.ee`,
  directories: `crunchbase.com pitchbook.com angel.co angellist.com wellfound.com dealroom.co cbinsights.com tracxn.com
    f6s.com producthunt.com owler.com zoominfo.com opencorporates.com northdata.* g2.com capterra.* trustpilot.com
    sec.gov service.gov.uk clinicaltrials.gov nih.gov doi.org arxiv.org`,
  news: `techcrunch.com bloomberg.com reuters.com forbes.com fortune.com wsj.com ft.com nytimes.com cnbc.com cnn.com
    bbc.com bbc.co.uk theguardian.com washingtonpost.com businessinsider.* venturebeat.com theverge.com wired.com
    axios.com theinformation.com fastcompany.com inc.com geekwire.com zdnet.com tech.eu eu-startups.com
    techinasia.com e27.co dealstreetasia.com yourstory.com inc42.com indiatimes.com livemint.com betakit.com
    calcalistech.com globes.co.il handelsblatt.com lesechos.fr maddyness.com nikkei.com afr.com 36kr.com coindesk.com
    fiercebiotech.com fiercepharma.com biospace.com endpts.com statnews.com pehub.com finsmes.com bizjournals.com
    apnews.com msn.com`,
  pressWires: `prnewswire.* businesswire.com globenewswire.com prweb.com newswire.* accesswire.com einpresswire.com
    marketwired.com cision.com mynewsdesk.com prtimes.jp presseportal.de`,
  appStores: 'apple.com apps.microsoft.com apps.shopify.com addons.mozilla.org steampowered.com',
  jobBoards: `greenhouse.io jobs.lever.co jobs.ashbyhq.com apply.workable.com jobs.smartrecruiters.com
    myworkdayjobs.com jobs.personio.de jobs.personio.com applytojob.com breezy.hr getro.com consider.com indeed.*
    glassdoor.* welcometothejungle.com builtin.com`,
  stockQuotes: `yahoo.* nasdaq.com nyse.com londonstockexchange.com euronext.com asx.com.au marketwatch.com
    morningstar.* seekingalpha.com investing.com tradingview.com coinmarketcap.com coingecko.com`,
  encyclopaedias: 'wikipedia.org wikidata.org wikimedia.org archive.org baike.baidu.com',
  searchAndForms: `google.* bing.com forms.gle forms.office.com list-manage.com eepurl.com hsforms.com eventbrite.*
    lu.ma docsend.com`,
  files: `cloudfront.net amazonaws.com googleapis.com googleusercontent.com gstatic.com akamaized.net azureedge.net
    windows.net website-files.com ctfassets.net cdn.sanity.io cdn.prismic.io images.prismic.io datocms-assets.com
    a.storyblok.com res.cloudinary.com imgix.net wixstatic.com squarespace-cdn.com framerusercontent.com wp.com
    gravatar.com jsdelivr.net unpkg.com b-cdn.net hubspotusercontent-na1.net airtableusercontent.com twimg.com
    licdn.com unsplash.com w3.org schema.org`,
  shorteners: 'bit.ly t.co goo.gl g.co tinyurl.com ow.ly buff.ly lnkd.in rebrand.ly hubs.ly hubs.la fb.me amzn.to',
  siteCredits: `webflow.com wix.com squarespace.com wordpress.org wordpress.com framer.com weebly.com godaddy.com
    elementor.com drupal.org cookiebot.com onetrust.com cookieyes.com cookiedatabase.org iubenda.com`,
};

/** Hosts that give each customer a subdomain, so that the subdomain is the site. */
export const HOSTING = new Set(
  hostList(`webflow.io wixsite.com wixstudio.com wixstudio.io squarespace.com wordpress.com wpengine.com wpenginepowered.com
    framer.website framer.app framer.ai github.io gitlab.io netlify.app vercel.app pages.dev workers.dev web.app
    firebaseapp.com appspot.com herokuapp.com azurewebsites.net onrender.com fly.dev notion.site super.site carrd.co
    myshopify.com blogspot.com substack.com weebly.com strikingly.com mystrikingly.com softr.app bubbleapps.io
    ghost.io gitbook.io hs-sites.com godaddysites.com tilda.ws studio.site lovable.app replit.app
    uk.com us.com eu.com`),
);
/** The labels under which countries register names: the "co" of co.uk. */
export const REGISTRY_LEVELS = new Set(hostList('co com net org ac edu gov go or ne gob gouv ltd plc biz nom'));
export const THIRD_PARTY_SITES = new Set(Object.values(THIRD_PARTIES).flatMap(hostList));

/** Besides social networks and file hosts, these give each customer a folder. */
export const SHARED_HOST =
  /(?:^|\.)(?:notion\.so|airtable\.com|coda\.io|wixsite\.com|wixstudio\.(?:com|io)|sharepoint\.com)$/;
/** Folders that come before the customer's own: the "view" of /view/acme. */
export const LEADING_FOLDER = /^(?:view|sites?|company|organization|investor|spreadsheets|document|file|pub|[a-z])$/;

/** Investors' job boards are run by a few vendors, each from one company database. */
export const JOB_BOARD = /^(?:jobs?|careers?|talent|portfoliojobs)\.|\.(?:getro|consider)\.com$/;

/** Players, maps, forms, chat, payment, advertising and consent, by words in their address, title or class. */
export const NON_LIST_EMBEDS =
  /video|player|youtube|wistia|vidyard|loom\.com|podcast|spotify|audio|\bmaps?\b|mapbox|openstreetmap|captcha|turnstile|challenge|consent|cookie|privacy|googletagmanager|doubleclick|googlesyndication|adsystem|\bads?\b|advert|analytics|pixel|tracking|hotjar|\bforms?\b|typeform|jotform|tally\.so|hubspot|pardot|mailchimp|beehiiv|newsletter|subscribe|sign-?up|log-?in|calend[al]|\bchat|intercom|disqus|stripe\.com|paypal|\.(?:svg|mp4|swf|png|gif|jpe?g)\b/i;
/** Third parties whose frames are documents or directories. */
export const LIST_HOSTS =
  /^(?:docs|sites|lookerstudio)\.google\.com$|\.(?:getro\.com|consider\.com|dealroom\.co|amazonaws\.com|cloudfront\.net)$/;

export const TRACKING =
  /^(?:utm_.*|mc_[ce]id|_hs.*|__hs.*|hsa_.*|hsctatracking|hslang|_ga|_gl|gad_.*|[gd]clid|gclsrc|[gw]braid|fbclid|msclkid|yclid|twclid|ttclid|li_fat_id|igshid|srsltid|mkt_tok|trk|ref|ref_src|referrer|source|via|pk_.*|mtm_.*)$/i;
/** Mail filters, social networks and "you are leaving our site" pages carry the real address in one of these. */
export const WRAPPED_IN = [
  'url',
  'u',
  'q',
  'to',
  'target',
  'dest',
  'destination',
  'redirect',
  'redirect_url',
  'link',
  'goto',
];
