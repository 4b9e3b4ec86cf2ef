import type { Region } from '../model/comparable';
import { phrases, wordsOf } from './words';

/** The form in which the tables hold a place's name: "São Paulo", "Sao-Paulo" and "SaoPaulo" are one. */
export function placeKey(name: string): string {
  const words = wordsOf(name);
  if (!/[ łø]/.test(words)) return words;
  return words
    .replace(/^(?:the|greater) | (?:metro )?area$/g, '')
    .replace(/^(?:saint|st) /, 'st')
    .replaceAll('ł', 'l')
    .replaceAll('ø', 'o')
    .replaceAll(' ', '');
}

/** Areas larger than a country. Those under `none` lie in no single region. */
export const AREAS: Record<Region | 'none', string> = {
  Europe: `europe, europa, eu, dach, nordics, nordic, scandinavia, benelux, baltics, iberia, cee, western europe, eastern europe,
    southern europe, northern europe, central europe, continental europe, rest of europe, uki`,
  'North America': 'north america, nordamerika, amerique du nord',
  'Latin America': 'latin america, latam, south america, central america, caribbean, america latina',
  'Middle East': 'middle east, mena, gcc',
  Africa: 'africa, afrique, afrika, east africa, west africa, north africa, sub saharan africa',
  Asia: 'asia, asie, asien, apac, asia pacific, southeast asia, south asia, east asia',
  Oceania: 'oceania, anz, australasia',
  none: 'america, americas, emea, global, international, worldwide, rest of world, row, remote, fully remote, distributed',
};

/** By country: what the gazetteer lacks or spells otherwise, and small towns with many companies. */
export const OTHER_NAMES: Record<string, string> = {
  US: `usa, us, united states of america, bay area, sf bay area, san francisco bay area, silicon valley, sf, nyc, new york city,
    washington dc, east coast, west coast, midwest, palo alto, menlo park, mountain view, redwood city, san mateo, sunnyvale,
    berkeley, boulder, santa monica, santa clara, salt lake city, 미국, 米国, 美国`,
  GB: 'uk, england, scotland, wales, northern ireland, great britain, oxford',
  DE: `munchen, muenchen, cologne, koeln, frankfurt, nuremberg, duesseldorf, heidelberg, bavaria, hesse, saxony, lower saxony,
    saxony anhalt, north rhine westphalia, nrw, rhineland palatinate, thuringia, mecklenburg western pomerania, baden wuerttemberg`,
  NL: 'holland, delft, den haag, nederland',
  CH: 'geneva, genf, lausanne, basel, zug, bern',
  BE: 'ghent, antwerp, bruxelles, leuven, belgique, flanders, wallonia',
  IE: 'galway',
  FR: 'ile de france, normandy, sophia antipolis',
  ES: 'catalonia, andalusia, basque country',
  AT: 'wien, tyrol, styria, carinthia, upper austria, lower austria',
  SE: 'gothenburg',
  DK: 'københavn, aarhus',
  IT: 'milan, milano, roma, torino, lombardy, tuscany, sicily, south tyrol',
  PT: 'lisboa',
  PL: 'warszawa',
  CZ: 'czech republic, praha',
  UA: 'kyiv, kiev',
  TR: 'turkey',
  IL: 'tel aviv, tel aviv jaffa, herzliya',
  AE: 'uae, dubai',
  SA: 'ksa',
  IN: 'bangalore, gurugram, gurgaon, noida, new delhi',
  VN: 'viet nam',
  CN: 'prc, 中国',
  HK: 'hong kong',
  KR: 'korea, 한국, 서울',
  JP: '日本, 東京',
};

/** Well-known towns of several countries, each too small for the table of common places. */
export const SHARED_NAMES = 'cambridge, venice';

/** Names of towns that are more often something else: an everyday word, an industry or a given name. */
export const EVERYDAY_WORDS =
  phrases(`mobile, reading, nice, split, orange, enterprise, commerce, industry, media, liberty,
  independence, union, mission, normal, deal, bay, aurora, mesa, derby, halle, gilbert, irving, chandler, garland, lincoln,
  henderson, madison, victoria, chad, surprise, paradise, spring, sale, central, university, metro, of, best, born, most`);

export const NATIONALITIES =
  phrases(`american, us, british, uk, european, german, french, swiss, dutch, belgian, italian, spanish, swedish, danish, norwegian,
  finnish, irish, israeli, indian, chinese, japanese, korean, canadian, australian, brazilian`);
