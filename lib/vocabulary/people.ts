import { anyOf } from './words';

/** Common given names, less those that are everyday words or common in company names. */
export const GIVEN_NAMES = new Set(
  `aaron abhishek adam adrian ahmed alan albert alberto alejandro alessandro alex alexander alexandra alexandre ali alice alison amanda
  amir amit amy ana anders andre andrea andreas andrew andy angela ann anna anne anthony antoine antonio arjun ashley barbara ben
  benjamin bernard bill bob brad brandon brian bruce bruno camille carl carlos carol caroline catherine charles charlie charlotte chris
  christian christina christine christoph christopher claire claudia craig dan daniel daniela dave david dennis diana diego doug edward
  elena elizabeth emily emma eric erik erin eva fabian felix fernando florian francesco francois fred fredrik gabriel gary george greg
  guillaume hannah hans harry helen henrik henry hiroshi hugo ian igor ines ivan jack jacob james jan jane jason javier jean jeff jeffrey
  jennifer jens jeremy jessica jim joe johan johannes john jon jonas jonathan jorge jose joseph josh joshua juan julia julian julie julien
  justin karen karl kate katherine katie keith ken kevin kim kwame kyle lars laura lauren laurent lee leila linda lisa louis luca lucas
  luis lukas luke magnus manuel mara marc marco marcus maria marie mario mark markus martin mary mateo mathias matt matthew matthias megan
  melissa michael michel michelle miguel mike mohamed mohammed nadia natalie nathan neil nicholas nick nicolas nicole niklas nina oliver
  olivier omar oskar pablo patrick paul pedro peter philip philipp philippe pierre priya rachel rafael rahul raj rajesh rebecca ricardo
  richard rob robert roberto rohit ron ryan sam samuel sandra sanjay sara sarah scott sean sebastian simon sofia sophie stefan stephanie
  stephen steve steven susan sven thomas tim timothy tobias todd tom tony tyler victor vikram vincent wei william xavier yuki`.split(
    /\s+/,
  ),
);

export const EXECUTIVE_TITLE =
  /\b(?:(?:co[- ]?)?(?:founders?|fondat(?:eur|rice)s?|fundador(?:a|es)?|gründer(?:in)?|ceo)|c[tofmps]o|chief \w+(?: officer)?|president|chair(?:man|woman)?|managing director|former|executive)\b|代表取締役(?:社長)?|대표이사/giu;
export const JOB_TITLES =
  anyOf(`partner, principal, associate, analyst, director, manager, chairman, advisor, adviser, officer, cfo, coo, cto,
  president, vp, counsel, controller, assistant, head of, intern, investor relations, board member, associe*, directeur, directrice,
  geschaftsfuhrer*, socio, socia, 대표, 이사, 심사역, パートナー`);
export const NOT_A_PERSON =
  anyOf(`inc, llc, ltd, gmbh, group, capital, ventures, labs, technologies, systems, networks, solutions, therapeutics, genomics, robotics, holdings, industries, university, team, the,
  company, our, more, website, linkedin, twitter, series, partners, health, founded, read, view, visit, vp, svp, partner, principal,
  engineer, engineering, architect, scientist, officer, director*, manager, head, product, products, marketing, operations, founding,
  board, advisor, investor, fund, software, ai, why, how, what, who, and, for, with, of, is`);

export const PARTICLE = '(?:van|von|de|der|den|del|della|di|da|dos|du|la|le|el|al|bin|ter|ten)';

export const HONORIFIC = /^(?:dr|prof|mr|mrs|ms|sir|jr|sr|ii|iii|phd|md|mba|ceo|founder|co)$/;

/** Short forms that do not begin like the full name. */
export const NICKNAMES: Record<string, string> = {
  bob: 'r',
  bobby: 'r',
  bil: 'w',
  bily: 'w',
  liam: 'w',
  dick: 'r',
  ted: 'e',
  ned: 'e',
  tony: 'a',
  drew: 'a',
  sasha: 'a',
  sandy: 'a',
  liz: 'e',
  beth: 'e',
  bety: 'e',
  lisa: 'e',
  pegy: 'm',
  becky: 'r',
  kate: 'c',
  katie: 'c',
  pepe: 'j',
  paco: 'f',
};
