export const REGIONS = `america, americas, north america, south america, latin america, latam, europe, europa, eu, asia, asie, africa, afrique,
  oceania, middle east, mena, emea, apac, asia pacific, southeast asia, south east asia, south asia, anz, dach, nordics, nordic,
  scandinavia, benelux, baltics, iberia, cee, western europe, eastern europe, southern europe, northern europe, central europe,
  rest of world, rest of europe, east africa, west africa, global, east coast, west coast, midwest`;
/** Names of countries that `Intl` does not give in English. */
export const COUNTRIES = `usa, us, u s, u s a, uk, u k, uae, ksa, england, scotland, wales, great britain, the netherlands, holland, korea,
  turkey, czech republic, hong kong, united states of america, deutschland, osterreich, schweiz, frankreich, nederland, belgie,
  belgique, suisse, allemagne, espagne, espana, italia, italie, sverige, norge, danmark, suomi, polska, brasil, etats unis,
  royaume uni, 日本, 中国, 한국, 미국`;
export const STATES = `alabama, alaska, arizona, arkansas, california, colorado, connecticut, delaware, florida, hawaii, idaho, illinois,
  indiana, iowa, kansas, kentucky, louisiana, maine, maryland, massachusetts, michigan, minnesota, mississippi, missouri, montana,
  nebraska, nevada, new hampshire, new jersey, new mexico, north carolina, north dakota, ohio, oklahoma, oregon, pennsylvania,
  rhode island, south carolina, south dakota, tennessee, texas, utah, vermont, virginia, washington, wisconsin, wyoming, ontario,
  quebec, british columbia, alberta`;
export const CITIES = `bay area, silicon valley, san francisco, sf, new york, new york city, nyc, los angeles, boston, seattle, austin, chicago, denver, boulder, miami,
  atlanta, dallas, houston, san diego, san jose, palo alto, menlo park, mountain view, redwood city, san mateo, sunnyvale, oakland,
  berkeley, brooklyn, philadelphia, pittsburgh, portland, nashville, detroit, minneapolis, milwaukee, salt lake city, washington dc,
  toronto, vancouver, montreal, mexico city, sao paulo, bogota, buenos aires, santiago, london, cambridge, oxford, manchester,
  bristol, edinburgh, dublin, paris, lyon, marseille, lille, nantes, toulouse, bordeaux, berlin, munich, munchen, hamburg, cologne,
  koln, frankfurt, stuttgart, dusseldorf, karlsruhe, vienna, wien, zurich, geneva, lausanne, basel, amsterdam, rotterdam, utrecht,
  eindhoven, delft, brussels, ghent, antwerp, stockholm, gothenburg, malmo, copenhagen, oslo, helsinki, espoo, tallinn, riga,
  vilnius, warsaw, krakow, prague, budapest, bucharest, sofia, athens, istanbul, kyiv, moscow, madrid, barcelona, valencia, lisbon,
  porto, milan, milano, rome, turin, tel aviv, jerusalem, dubai, abu dhabi, riyadh, cairo, lagos, nairobi, cape town, johannesburg,
  bangalore, bengaluru, mumbai, delhi, new delhi, gurgaon, gurugram, hyderabad, chennai, pune, karachi, jakarta, bangkok, manila,
  kuala lumpur, ho chi minh city, hanoi, beijing, shanghai, shenzhen, taipei, seoul, tokyo, sydney, melbourne, auckland`;
