import { anyOf } from './words';

export const INDUSTRY =
  anyOf(`ai, ml, artificial intelligence, machine learning, software, saas, b2b, b2c, d2c, enterprise, consumer*,
  health*, medic*, pharma*, bio*, life science*, therapeutics, diagnostics, wellness, financ*, banking, payments, insur*, crypto*,
  blockchain, web3, commerce, ecommerce, retail, marketplace*, media, entertainment, gaming, games, sport*, education, energy,
  energi*, climate, sustainab*, environment*, carbon, water, natural resources, human resources, waste, food, agri*, mobility, mobilit*, transport*, logisti*, automotive,
  supply chain, travel, hospitality, leisure, real estate, construction, industri*, manufactur*, robotics, hardware, iot,
  semiconductor*, electronics, materials, chemicals, aerospace, space, defense, defence, security, cyber*, data, analytics, cloud,
  infrastructure, developer*, devops, dev tools, telecom*, internet, mobile, marketing, advertising, hr, future of work,
  productivity, legal, services, technolog*, digital, quantum, fashion, beauty, social, impact, frontier, distribution, ict,
  gesundheit*, sante, salud, zorg, immobili*, 바이오, ヘルスケア, 医疗, 消费`);
