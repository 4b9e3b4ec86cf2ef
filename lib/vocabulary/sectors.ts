import type { Sector } from '../model/comparable';

/** Phrases that mean something else than their words do. They are read first. Those under `none` name no sector. */
export const SECTOR_PHRASES: Partial<Record<Sector | 'none', string>> = {
  none: `physical security, home security, security services, social impact, social enterprise*, social infrastructure, public safety,
    emerging market*, new market*, tech for good, creative economy, deep dive, work space, white space, power of, health and safety`,
  'Enterprise software': `business intelligence, customer experience, customer engagement, customer success, customer support,
    future of work, future workforce, process mining, process automation, productivity tool*, operational tool*, creative software,
    creative tool*, hr tech*, legal tech*, sales tech*, marketing tech*, software as a service, enterprise resource planning`,
  'Developer tools and infrastructure': `data infra*, cloud infra*, it infra*, software infra*, infrastructure software,
    digital infra*, digital business infra*, data cent*, data management, data warehous*, data mining, open source, dev tool*,
    developer platform*, developer productivity, software engineering, software development, low code, no code, edge computing,
    streaming analytics, streaming data, data streaming, event streaming`,
  Cybersecurity: 'cyber security, cyber defen*',
  Fintech: `financial services, financial technolog*, fin tech, capital markets, asset management, wealth management,
    consumer financ*, consumer lending, consumer credit, embedded financ*, credit card*, money transfer*`,
  Crypto: 'digital asset*, web 3, decentralized financ*, decentralised financ*, crypto mining, bitcoin mining',
  Healthcare: `medical device*, health tech, med tech, senior living, senior care, home care, elder care, animal health,
    human health, clinical trial*, medical equipment, medical imaging`,
  Biotech: `life science*, drug discovery, drug development, drug delivery, synthetic biology, cell therap*, gene therap*,
    sciences de la vie, ciencias de la vida, tech bio`,
  'Climate and energy': `circular economy, clean tech*, green tech*, net zero, natural capital, ecosystem restoration,
    regenerative economy, energy storage, energy infra*, natural resources, direct air capture, heat pump*`,
  'Food and agriculture': `clean meat, alternative protein*, food security, food safety, animal nutrition, ag tech, ag bio*,
    agri tech, food delivery`,
  Consumer: 'personal care, direct to consumer, home improvement*, consumer electronics, consumer internet, pet food',
  'Commerce and marketplaces': 'e commerce, gig economy, sharing economy, point of sale',
  'Media and games': 'social media, social network*, creator economy, video game*, ad tech',
  Education: 'e learning, online learning, ed tech, k 12, language learning',
  'Real estate and construction': `real estate, built environment, built world, prop tech, smart building*, building material*,
    building product*, real assets, data room`,
  'Mobility and logistics':
    'supply chain*, last mile, electric vehicle*, electrical vehicle*, ev charging, self driving, ride hailing',
  Industrials: `industry 4, future of industr*, capital goods, advanced manufacturing, 3d printing, heavy industr*,
    industrial automation, industrial services, industrial software`,
  'Hardware and deep tech': `deep tech*, hard tech, frontier tech*, advanced compute, advanced computing, advanced materials,
    connected device*, internet of things, virtual reality, augmented reality, quantum comput*, material* science*`,
  'Aerospace and defence': `national security, dual use, new space, space tech*, earth observation, defense security,
    defense and security, defence security, defence and security, security defen*, security and defen*`,
  'Business services': `business services, b2b services, professional services, tech enabled services, technology enabled services,
    it services, support services, information services, managed services, marketing services, human capital, human resources,
    facilit* management, services aux entreprises`,
  AI: 'artificial intelligence, machine learning, deep learning, computer vision, natural language, kunstliche intelligenz, intelligence artificielle, inteligencia artificial',
};

/** Words that name a sector, or its trade, wherever they stand. */
export const SECTOR_WORDS: Record<Sector, string> = {
  AI: 'ai, ml, genai, llm, llms, agentic, nlp, mlops, ki, 人工智能, 人工知能, 인공지능',
  'Enterprise software': `saas, crm, erp, hrtech, legaltech, martech, salestech, govtech, worktech, productivity, collaboration,
    workflow*, bi, procurement, payroll`,
  'Developer tools and infrastructure': `developer*, devops, devtech, devtool*, infra, database*, observability, kubernetes,
    serverless, networking, telecom*, telekom*, broadband, hosting, api, apis`,
  Cybersecurity:
    'cyber*, infosec, devsecops, security, encryption, authentication, malware, firewall*, phishing, ransomware, ciberseg*, セキュリティ, 보안',
  Fintech: `fintech*, financ*, finanz*, bank*, neobank*, payment*, insur*, reinsur*, lending, lender*, loan*, mortgage*, wealthtech,
    regtech, brokerage, remittance*, assurance*, versicher*, seguros, paiement*, 金融, フィンテック, 핀테크, 금융`,
  Crypto:
    'crypto, cryptocurrenc*, cryptoasset*, blockchain*, web3, defi, nft, nfts, bitcoin, ethereum, stablecoin*, onchain, 区块链, 블록체인',
  Healthcare: `health*, ehealth, telehealth, telemedicine, medic*, medtech, medizin*, diagnostic*, dental, clinic, clinics, hospital,
    hospitals, patient*, physician*, surgery, surgical, pharmacy, pharmacies, fertility, femtech, veterinary, gesundheit*, sante, salud,
    saude, zorg, salute, 医疗, 医療, ヘルスケア, 健康, 헬스케어, 의료`,
  Biotech: `bio, biotech*, biopharma*, biolog*, bioscience*, biotecnolog*, techbio, synbio, therapeutics, pharma, pharmaceutic*,
    oncology, genomic*, vaccine*, antibod*, immunotherap*, therapies, 生物, バイオ, 바이오`,
  'Climate and energy': `climate*, climat, klima*, cleantech, greentech, energy, energi*, energie*, renewable*, solar, batter*, carbon,
    decarbon*, sustainability, environment, environmental, recycling, waste, hydrogen, electrification, electricity, utilities,
    emissions, hvac, oil, gas, umwelt*, nachhaltigkeit, duurzaam*, 能源, エネルギー, 環境, 에너지`,
  'Food and agriculture': `food*, agri*, agro*, agtech, agfood, farm, farms, farming, farmer*, crop, crops, aquaculture, livestock,
    beverage*, nutrition, restaurant*, alimenta*, ernahrung, lebensmittel*, landwirtschaft, 农业, 農業, 食品, 푸드`,
  Consumer: `consumer*, b2c, d2c, dtc, dnvb*, cpg, fmcg, fashion, apparel, beauty, cosmetic*, lifestyle, leisure, travel*, tourism*,
    hospitality, hotel*, fitness, wellness, sport*, pet, pets, luxury, dating, konsum*, consommation, consumo, 消费, 소비재`,
  'Commerce and marketplaces':
    'commerce, ecommerce, ecom, recommerce, marketplace*, retail*, shopping, handel, marktplatz*, comercio, 电商, 零售, 커머스',
  'Media and games': `media, medien, medios, entertainment, gaming, game, games, esports, music, film, films, publishing, streaming,
    podcast*, creator*, adtech, ads, advertising, metaverse, broadcast*, 游戏, ゲーム, エンタメ, メディア, 게임, 콘텐츠`,
  Education:
    'education*, edtech, elearning, school*, tutoring, student*, teacher*, upskilling, bildung, educacion, educacao, onderwijs, 教育, 교육',
  'Real estate and construction': `proptech, contech, construction*, property, properties, housing, buildings, realty, landlord*,
    immobili*, inmobiliari*, vastgoed, bau, 不動産, 房地产, 부동산`,
  'Mobility and logistics': `mobility, mobilit*, movilidad, micromobility, logisti*, transport*, automotive, vehicle*, freight, shipping,
    trucking, fleet*, maritime, rail, railway*, airline*, ev, 物流, モビリティ, 모빌리티`,
  Industrials: `industrial*, industrie*, industria, manufacturing, machinery, chemicals, packaging, mining, metals, factory, factories,
    maschinenbau, 制造, 製造, 제조`,
  'Hardware and deep tech': `hardware, deeptech, hardtech, frontiertech, semiconductor*, semis, robot*, quantum*, photonic*, iot,
    electronics, sensor*, wearable*, nanotech*, optics, vr, xr, virtualreality, 半导体, 半導体, 반도체`,
  'Aerospace and defence':
    'aerospace, spacetech, defense*, defence*, satellite*, aviation, aircraft, drone*, military, aeronauti*, raumfahrt, 宇宙, 航天',
  'Business services':
    'staffing, recruitment, recruiting, consulting, consultancy, outsourcing, bpo, dienstleistung*, dienstverlening',
};

/** Words that name a sector only in a label that has no more telling one: "Health data" is not infrastructure. */
export const BROAD_SECTOR_WORDS: Partial<Record<Sector, string>> = {
  'Enterprise software': 'enterprise, software, logiciel*, b2b, analytics, hr, marketing, sales, workforce, 企业服务',
  'Developer tools and infrastructure': 'infrastructure, cloud, data, dev, compute',
  'Climate and energy': 'water, power, circular, circularity, wind',
  Consumer: 'social, brand, brands',
  'Media and games': 'content, contents, video, audio',
  Industrials: 'industry, materials, engineering, automation, distribution',
  'Hardware and deep tech': 'frontier',
  'Aerospace and defence': 'space',
  'Business services': 'services, servicios, servizi',
};

/** Beside these, "infrastructure" is made of concrete and steel. */
export const PUBLIC_WORKS = `energy, utilit*, renewable*, power plant*, solar, wind, gas, water, waste, transport*, toll, road, roads,
  airport*, port, ports, rail*, bridge*, construction, charging, district heating`;

/** Words that say nothing of a company's trade. */
export const FILLER_WORDS = `a, an, the, and, or, of, for, to, in, on, at, by, with, from, as, is, are, was, be, been, being, it, its,
  that, this, these, which, who, their, they, them, your, you, our, we, us, into, through, across, over, all, any, every, more, most, than,
  has, have, can, will, not, no, so, up, out, one, new, first, best, leading, global, world, worlds, next, generation, modern, company,
  companies, inc, provider, providers, provides, providing, offers, offering, helps, help, helping, enables, enabling, makes, making,
  make, builds, building, built, develops, developing, developer of, creating, creates, based, powered, driven, using, uses, way,
  platform, platforms, solution, solutions, service, services, product, products, technology, technologies, business, businesses,
  acquired, founded, nasdaq, nyse, ipo, der, die, das, und, fur, ein, eine, le, la, les, des, de, du, et, pour, un, une, el, los, para, y, en`;
