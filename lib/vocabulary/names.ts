import { anyOf, phrases } from './words';

export const LEGAL_SUFFIX =
  /[\s,]+(?:inc|incorporated|llc|llp|l\.?p|ltd|limited|pvt|private|pte|pty|corp|corporation|co|gmbh|ag|ab|as|a\/s|aps|oy|plc|b\.?v|n\.?v|s\.?a\.?s?|s\.?r\.?l|s\.?l|s\.?p\.?a)\.?$/;

/** Endings that a company adds to its name or leaves off. */
export const GENERIC_ENDING =
  /(?<=.{4})(?:labs?|technologies|technology|tech|software|systems|group|holdings?|hq|ai|app|com|io)$/;
/** What a company puts before its name when the plain domain is taken. */
export const DOMAIN_OPENING =
  /^(?:get|try|use|join|go|hello|hey|hi|meet|my|the|(?:build)?with|weare|for|lets|fly|stay|wear|shop)/;
/** What it puts after its name, if anything. */
export const DOMAIN_ENDING =
  /^(?:labs?|tech(?:nolog(?:y|ies))?|soft(?:ware)?|systems|group|holdings?|hq|ai|app|io|inc|co(?:rp|mpany)?|online|now|health|bio|tx|usa?|uk)?$/;

/** Words that say what a picture is. Nothing after the first of them belongs to the name. */
export const PICTURE_WORD =
  /^(?:\w*logos?(?:type|tipo|mark)?\d*|wordmark|lockup|brandmark|favicon|icon|image|img|thumb(?:nail)?|screenshot|screen|photo|picture|banner|png|jpe?g|svg|webp|gif|avif)$/i;
/** The source of a pattern for what sites put after a name. Nothing from there on belongs to the name. */
export const BADGE = String.raw`(?:[Aa]cquired|ACQUIRED|[Aa]cq\.|[Ee]xited|EXITED|NASDAQ|NYSE|[Ss]old to|[Mm]erged (?:with|into)|(?:now )?part of|formerly|f\/?k\/?a|(?<=[-–—|,] )an? [^,]+ [Cc]ompany$)(?!\p{L}).*|(?:Exit|EXIT|IPO|Reali[sz]ed|REALI[SZ]ED|NEW|New!)(?: \d{4})?`;
/** A text that begins or ends so speaks of a link or a picture. */
export const CAPTION_WORDS =
  /^(?:visit|view|go to|link to|(?:learn |read )?more about|discover|explore|meet|voir|découvrir|mehr über|bezoek) \S|\S (?:logo|web ?site|background)$/i;
/** What captions put around a name, and no name has. */
export const AROUND_A_CAPTION =
  /^(?:Go to|Link to|(?:Learn more|Read more|More) about|(?:Visit|View)(?=.* (?:web ?site|home ?page|profile)$))(?: the)? |(?:['’]s| company)(?= [Ll]ogo)|(?:['’]s)? (?:[Ww]eb ?site|[Hh]ome ?page|profile)$|\([Oo]pens.*/g;
/** What a company page's heading or title puts before the name. */
export const BEFORE_A_NAME =
  /^(?:about|over|über|à propos de|meet|(?:jobs|careers) at|(?:our )?investment in|(?:case study|portfolio(?: company)?|spotlight):)\s/i;
/** Words that file names add to a name, at either end. */
export const FILE_WORDS =
  phrases(`white, black, dark, light, color, colour, colored, grey, gray, blue, green, red, orange, purple, mono, bw, wht,
  blk, rgb, cmyk, transparent, horizontal, vertical, square, sq, round, full, primary, main, new, updated, final, copy, web, website, site,
  small, large, big, medium, hd, hi, res, min, scaled, cropped, original, resized, edited, removebg, preview, bg, hero, cover,
  header, background, vector, exited, acquired, tile, card, portfolio, port, client, company, noir, blanc, weiss, schwarz, on, for, with, text, and, x, at, uai, mv2`);
export const NO_NAME =
  phrases(`untitled, untitled design, unnamed, mask group, sans titre, design sans titre, external link, learn more,
  read more, more info, view more, see more, view details, visit site, visit website, view site, view website, website, en savoir plus,
  mehr erfahren, lees meer, ver más, load more, view all, see all, n a, null, undefined, exit, exited, acquired, ipo, case study,
  read story, find out more, contact, contact us, about, about us, get in touch, apply now, pitch us, sign up, portfolio, companies,
  our portfolio, portfolio companies, our companies, investments, our investments, view portfolio, view all companies, all companies`);
/** These label buttons and nameless pictures far more often than they name companies. */
export const COMMON_WORDS =
  phrases(`picture, homepage, default, download, images, group, frame, layer, asset, artboard, vector, mask, rectangle, shot, capture, index,
  home, arrow, close, plus, link, external, more, view, details, visit, discover, explore, open, next, previous, back, menu, none, alt,
  mehr, all, active, featured, spotlight, linkedin, twitter, facebook, instagram`);
export const UNNAMED =
  /^(?:in )?(?:stealth|confidential|undisclosed|unannounced)(?: (?:mode|company|startup|co|investment|\d+))*$|^(?:confidential|undisclosed|unannounced) |^(?:coming soon|to be announced|tba|your (?:company|startup|logo|name)(?: here)?|you|could be you)$/;

/** In the words or the file name of a card without a name, these say that no company is missing. */
export const FILLER =
  anyOf(`stealth, confidential, undisclosed, unannounced, coming soon, to be announced, tba, placeholder, dummy, empty, blank,
  spacer, filler, your company, your startup, your logo, your name, could be you, apply, pitch, contact, get in touch, join us, and more,
  view all, see all, load more, arrow, pattern, divider, background`);

const VERBS =
  'provides|offers|makes|builds|develops|designs|helps|enables|manufactures|operates|delivers|supplies|sells|runs|creates|produces|speciali[sz]es';

export const NOT_A_SUBJECT = new RegExp(
  String.raw`^(?:${VERBS}|an?|the|we|our|it|its|this|they|in|at|as|with|for|from|by|le|la|les|un|une|die|der|das|ein|eine|el|\p{L}+ing|acquired|founded|based|part|ai|ai-\S+|what|since|new|today|after|through|using|the (?:company|platform|first|world))$`,
  'iu',
);

export const PLAIN_VERB = new RegExp(String.raw`^(?:[,:(]| [-–—(]| (?:is|are|was|has|ist|est|es|${VERBS})\b)`);
