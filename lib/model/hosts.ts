const words = (text: string): string[] => text.trim().split(/\s+/);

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
    axios.com theinformation.com fastcompany.com inc.com geekwire.com zdnet.com sifted.eu tech.eu eu-startups.com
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
const HOSTING = new Set(
  words(`webflow.io wixsite.com wixstudio.com wixstudio.io squarespace.com wordpress.com wpengine.com wpenginepowered.com
    framer.website framer.app framer.ai github.io gitlab.io netlify.app vercel.app pages.dev workers.dev web.app
    firebaseapp.com appspot.com herokuapp.com azurewebsites.net onrender.com fly.dev notion.site super.site carrd.co
    myshopify.com blogspot.com substack.com weebly.com strikingly.com mystrikingly.com softr.app bubbleapps.io
    ghost.io gitbook.io hs-sites.com godaddysites.com tilda.ws studio.site lovable.app replit.app
    uk.com us.com eu.com`),
);
/** The labels under which countries register names: the "co" of co.uk. */
const REGISTRY_LEVELS = new Set(words('co com net org ac edu gov go or ne gob gouv ltd plc biz nom'));
const THIRD_PARTY_SITES = new Set(Object.values(THIRD_PARTIES).flatMap(words));
const NUMERIC_HOST = /^[\d.]+$|:/;

/** The host's labels, and the position of the one that its owner chose. */
function split(host: string): { labels: string[]; own: number } {
  const name = host.toLowerCase().replace(/\.$/, '');
  if (NUMERIC_HOST.test(name)) return { labels: [name], own: 0 };
  const labels = name.replace(/^www\d?\.(?=.*\.)/, '').split('.');
  const [level = '', top = ''] = labels.slice(-2);
  const longSuffix = (top.length === 2 && REGISTRY_LEVELS.has(level)) || HOSTING.has(`${level}.${top}`);
  return { labels, own: Math.max(0, labels.length - (longSuffix ? 3 : 2)) };
}

/**
 * The part of a host name that its owner chose: "acme" for app.acme.co.uk and for acme.webflow.io.
 * It approximates the public suffix list, which is too large for the content script; identity uses the real one.
 */
export function siteLabel(host: string): string {
  const { labels, own } = split(host);
  return labels[own] ?? '';
}

function siteOf(host: string): string {
  const { labels, own } = split(host);
  return labels.slice(own).join('.');
}

/** Whether two host names belong to one site, as www.acme.com and jobs.acme.com do. */
export function sameSite(host: string, other: string): boolean {
  return host === other || siteOf(host) === siteOf(other);
}

/**
 * Whether the host is a social network, directory, newspaper, store, file host or the like.
 * Such a site can itself be a portfolio company, so compare its `siteLabel` with the name before dropping a link.
 */
export function isThirdPartyHost(host: string): boolean {
  const { labels, own } = split(host);
  for (let from = 0; from <= own; from++) {
    if (THIRD_PARTY_SITES.has(labels.slice(from).join('.'))) return true;
  }
  return THIRD_PARTY_SITES.has(`${labels[own]}.*`);
}

/** Whether an investor could keep its own pages on this host: its own, or a third party's that lets it. */
export function mayHostInvestor(host: string): boolean {
  return !isThirdPartyHost(host) || /^sites\.google\.com$|\.(?:getro|consider)\.com$/.test(host);
}
