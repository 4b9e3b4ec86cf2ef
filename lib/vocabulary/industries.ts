import { anyOf } from './words';

export const INDUSTRY =
  anyOf(`ai, ml, artificial intelligence, machine learning, software, saas, b2b, b2c, d2c, enterprise, consumer*,
  health*, medic*, pharma*, bio*, life science*, therapeutics, diagnostics, wellness, financ*, banking, payments, insur*, crypto*,
  blockchain, web3, commerce, ecommerce, retail, marketplace*, media, entertainment, gaming, games, sport*, education, energy,
  energi*, climate, sustainab*, environment*, carbon, water, natural resources, human resources, waste, food, agri*, mobility, mobilit*, transport*, logisti*, automotive,
  supply chain, travel, hospitality, leisure, real estate, construction, industri*, manufactur*, robotics, hardware, iot,
  semiconductor*, electronics, materials, chemicals, aerospace, space, defense, defence, security, cyber*, data, analytics, cloud,
  infrastructure, developer*, devops, dev tools, telecom*, internet, mobile, marketing, advertising, hr, future of work,
  productivity, legal, services, technolog*, digital, quantum, fashion, beauty, social, impact, frontier, distribution, ict, it, apparel, aviation,
  maritime, mining, oil, gas, power, renewable*, solar, batter*, recycling, circular*, packaging, engineering, automation,
  communications, networking, storage, wireless, apps, platforms, defi, lending, wealth, property, housing, tourism, restaurants,
  beverage*, nutrition, cpg, fmcg, fitness, music, creator*, publishing, staffing, recruit*, government, public sector, devices,
  oncology, genomics, dental, veterinary, pets, utilities, science*, vr, ar, smb, martech, tmt, logiciel*, numerique, handel,
  dienstleistung*, maschinenbau, medizin*, elektro*, baustoffe, lebensmittel, saude, educa*, varejo, servizi, servicos, servicios, tecnolog*, teknolog*, umwelt, bildung, alimenta*, agroalimentaire,
  gesundheit*, sante, salud, zorg, immobili*, 바이오, ヘルスケア, 医疗, 消费`);
