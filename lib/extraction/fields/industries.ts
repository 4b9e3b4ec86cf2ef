import { anyOf, wordsOf } from '../../model/vocabulary';

const INDUSTRY =
  anyOf(`ai, ml, artificial intelligence, machine learning, software, saas, b2b, b2c, d2c, enterprise, consumer*,
  health*, medic*, pharma*, bio*, life science*, therapeutics, diagnostics, wellness, financ*, banking, payments, insur*, crypto*,
  blockchain, web3, commerce, ecommerce, retail, marketplace*, media, entertainment, gaming, games, sport*, education, energy,
  energi*, climate, sustainab*, environment*, carbon, water, natural resources, human resources, waste, food, agri*, mobility, mobilit*, transport*, logisti*, automotive,
  supply chain, travel, hospitality, leisure, real estate, construction, industri*, manufactur*, robotics, hardware, iot,
  semiconductor*, electronics, materials, chemicals, aerospace, space, defense, defence, security, cyber*, data, analytics, cloud,
  infrastructure, developer*, devops, dev tools, telecom*, internet, mobile, marketing, advertising, hr, future of work,
  productivity, legal, services, technolog*, digital, quantum, fashion, beauty, social, impact, frontier, distribution, ict,
  gesundheit*, sante, salud, zorg, immobili*, 바이오, ヘルスケア, 医疗, 消费`);

/** Whether a short text names a line of business. Pages coin their own too, so this can only speak for a column. */
export function soundsLikeIndustry(text: string): boolean {
  const words = wordsOf(text);
  return INDUSTRY.test(words) || /tech\b/.test(words);
}

/** The industries of a cell. "Food & Beverage" and "AI/ML" stay whole. */
export function splitIndustries(text: string): string[] {
  return text
    .split(/\s*[,;|•·#]\s*|\s\/\s/)
    .map((part) => part.trim())
    .filter(
      (part) => part.length > 1 && part.length <= 60 && !/ \p{Ll}+ .*\p{Ll}{3}\.$/u.test(part) && /\p{L}/u.test(part),
    );
}

/** Whether a text is nothing but words for industries: "Digital Health" is, "Cora Health" is not. */
export const isOnlyIndustry = (text: string): boolean =>
  text.length <= 50 &&
  wordsOf(text)
    .split(' ')
    .every((word) => word === 'and' || soundsLikeIndustry(word));
