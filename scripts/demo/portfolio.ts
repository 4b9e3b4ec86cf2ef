import Papa from 'papaparse';

/** The firm, its people and its companies are all invented. */
export const FIRM = 'Fernhollow Ventures';

export interface Brand {
  name: string;
  slug: string;
  website: string;
}

export type Company = Brand &
  Record<'pitch' | 'industry' | 'stage' | 'location' | 'ceo' | 'founded' | 'invested' | 'part', string>;

const COMPANY_TABLE = `name|pitch|industry|stage|location|ceo|founded|invested|part
Alderwick Robotics|Picking robots that small warehouses can set up in a day.|Robotics|Series B|Munich, Germany|Ines Voskuil|2017|2019|led
Brinewell|Turns desalination waste into battery-grade minerals.|Climate|Series A|Lisbon, Portugal|Mateo Ferrant|2020|2022|led
Cobaltine Health|Heart monitoring at home, read by cardiologists overnight.|Healthcare|Series B|Boston, MA|Priya Halloran|2016|2018|participated in
Driftmark|Tells shippers where a container is and when it will land.|Logistics|Series A|Rotterdam, Netherlands|Anders Brandvik|2019|2021|led
Emberlane Energy|Heat batteries for breweries, dairies and paper mills.|Climate|Seed|Edinburgh, UK|Leila Marchetto|2022|2023|led
Fathomly|Closes the books of companies with many subsidiaries.|Fintech|Series A|London, UK|Kwame Adeyo|2018|2020|co-led
Glasswing Bio|Designs enzymes that work at room temperature.|Biotech|Seed|Cambridge, UK|Yuki Tanabe|2021|2022|led
Harrowgate Security|Finds leaked credentials before anyone uses them.|Cybersecurity|Series B|Austin, TX|Nadia Szalay|2015|2017|participated in
Inkstone Learning|Apprenticeships in the skilled trades, managed from a phone.|Education|Series A|Toronto, Canada|Tobias Okonde|2019|2021|led
Junipex|One interface to every regional bank in Europe.|Fintech|Series C|Berlin, Germany|Mara Lindqvar|2014|2016|led
Kelpforge|Packaging grown from seaweed, at the price of plastic.|Climate|Seed|Bergen, Norway|Oskar Novik|2022|2024|co-led
Lumenfold|Optical links that halve a data centre's network power.|Semiconductors|Series A|Eindhoven, Netherlands|Sana Rahmani|2020|2023|participated in
Marrowbone Labs|Blood tests that clinics can run in ten minutes.|Healthcare|Series A|Basel, Switzerland|Elio Castel|2018|2021|led
Nettlefield|Weeding machines that spare the crop and the soil.|Agriculture|Seed|Ghent, Belgium|Femke Dorrel|2021|2023|led
Orrery Systems|Schedules the work of satellite fleets.|Aerospace|Series B|Denver, CO|Caleb Wintrow|2016|2019|co-led
Pinecrest Pay|Pays seasonal workers the day they finish.|Fintech|Series A|Madrid, Spain|Lucia Arandel|2019|2022|led
Quillbase|A database for documents that must never change.|Developer Tools|Seed|Tallinn, Estonia|Rasmus Kivell|2023|2024|led
Rookery Freight|Fills the empty return trips of regional hauliers.|Logistics|Series B|Warsaw, Poland|Zofia Malenko|2017|2020|participated in
Saltmarsh Grid|Lets a street of heat pumps act as one power plant.|Climate|Series A|Copenhagen, Denmark|Jonas Ellery|2020|2022|led
Thistledown Care|Matches families with nurses for care at home.|Healthcare|Seed|Dublin, Ireland|Aoife Brannoch|2022|2023|co-led
Umbervale|Inspects welds with sound instead of X-rays.|Robotics|Series A|Turin, Italy|Dario Pellin|2018|2021|led
Vellumworks|Drafts and checks building permits.|Real Estate|Seed|Vienna, Austria|Hanna Oberlin|2023|2025|led
Wrenlight|Tests mobile apps on real phones in seconds.|Developer Tools|Series A|Seattle, WA|Devon Achterly|2019|2021|participated in
Yarrowby Foods|Dairy proteins made by fermentation.|Agriculture|Series B|Lyon, France|Camille Rousset|2016|2020|co-led`;

function brand(name: string): Brand {
  const slug = name.toLowerCase().replaceAll(' ', '-');
  return { name, slug, website: `https://${slug.replaceAll('-', '')}.example/` };
}

export const COMPANIES: Company[] = Papa.parse<Company>(COMPANY_TABLE, { header: true, delimiter: '|' }).data.map(
  (row) => ({ ...row, ...brand(row.name) }),
);

/** The logo wall. The last two have no site any more, as is usual among exits. */
export const EXITS: Brand[] = [
  ...['Ashgrove Data', 'Bellwhistle', 'Corvid Maps', 'Dunlin Audio', 'Eddystone AI', 'Foxglove Mail'].map(brand),
  ...['Gannet Cloud', 'Hazelmere'].map((name) => ({ ...brand(name), website: '' })),
];

export const PARTNERS = [
  ['Marit Oakhollow', 'Managing Partner'],
  ['Idris Fennimore', 'General Partner'],
  ['Noor Vantongeren', 'Partner'],
] as const;
