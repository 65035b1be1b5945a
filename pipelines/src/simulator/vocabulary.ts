/** The words of the invented country. It has places and institutions, but no people. */

export interface Section {
  readonly name: string;
  /** Who a story is about. All are plural, so that one form of each verb serves. */
  readonly actors: readonly string[];
  /** What a story is about. */
  readonly subjects: readonly string[];
  /** Words that any story of the section may use. */
  readonly terms: readonly string[];
}

const section = (name: string, actors: string, subjects: string, terms: string): Section => ({
  name,
  actors: actors.split(', '),
  subjects: subjects.split(', '),
  terms: terms.split(' '),
});

export const SECTIONS: readonly Section[] = [
  section(
    'politics',
    'councillors, ministers, voters, senators, campaigners, delegates',
    'housing bill, budget vote, coalition deal, boundary review, pension reform, lobbying inquiry, spring referendum',
    'parliament ballot majority amendment cabinet opposition manifesto committee mandate debate',
  ),
  section(
    'business',
    'investors, shopkeepers, lenders, exporters, shareholders, manufacturers',
    'bank merger, factory sale, wage offer, share listing, port expansion, brewery takeover, freight tariff',
    'profit market revenue dividend forecast payroll debt contract turnover valuation',
  ),
  section(
    'sport',
    'supporters, coaches, referees, sprinters, rowers, cyclists',
    'cup final, stadium move, transfer bid, marathon route, derby replay, league split, regatta schedule',
    'season squad trophy fixture penalty championship scoreline tournament lineup medal',
  ),
  section(
    'culture',
    'curators, musicians, novelists, actors, critics, dancers',
    'film festival, opera revival, mural project, book prize, gallery extension, jazz weekend, theatre tour',
    'premiere audience exhibition stage orchestra screenplay album rehearsal sculpture encore',
  ),
  section(
    'technology',
    'engineers, developers, start-ups, chipmakers, programmers, gamers',
    'broadband rollout, data centre, robot trial, battery design, satellite launch, privacy update, drone service',
    'software network prototype server algorithm sensor encryption processor platform firmware',
  ),
  section(
    'health',
    'nurses, doctors, patients, pharmacists, surgeons, midwives',
    'vaccine drive, clinic closure, sleep study, ambulance plan, screening scheme, dental contract, allergy trial',
    'hospital treatment diagnosis ward therapy prescription recovery infection surgery dose',
  ),
  section(
    'environment',
    'farmers, rangers, ecologists, anglers, foresters, beekeepers',
    'flood barrier, wind farm, river cleanup, wetland reserve, drought order, recycling target, otter survey',
    'habitat rainfall wildlife coastline climate woodland harvest pollution soil estuary',
  ),
  section(
    'travel',
    'commuters, pilots, hoteliers, passengers, hikers, drivers',
    'night train, ferry link, airport levy, tram line, coastal trail, bridge toll, rail pass',
    'timetable journey fare terminal luggage route booking carriage runway itinerary',
  ),
];

export const REGIONS = ['north', 'coast', 'capital', 'valleys', 'islands'] as const;

/** A town's name is a stem and an ending, and the ending tells its region. */
export const TOWN_STEMS =
  'Alder Bram Cinder Dun Elder Fen Gorse Hollow Ivel Kestrel Lark Marl Nettle Oster Pell Quill Rook Sorrel Thistle Umber Vetch Wren Yarrow Teasel'.split(
    ' ',
  );
export const TOWN_ENDINGS = ['fell', 'haven', 'gate', 'combe', 'holm'] as const;

export const PUBLISHERS = ['newsdesk', 'wire', 'magazine'] as const;

/** In a template, `{term}` is drawn afresh each time, and the other slots are fixed for a story. */
export const BREAKING_HEADLINES = [
  '{town} {actors} back {subject}',
  '{subject} divides {actors} in {town}',
  '{town} {subject} takes {actors} by surprise',
  '{actors} demand answers over {town} {subject}',
  '{town} unveils {subject} after months of talks',
  'doubts grow over {subject} in {town}',
  '{actors} welcome {town} {subject}',
];

export const FOLLOW_UP_HEADLINES = [
  'what the {town} {subject} means for {actors}',
  '{town} {subject}: five things we know',
  'inside the row over the {town} {subject}',
  '{town} {actors} think again on {subject}',
  'how the {subject} came to {town}',
  '{town} {subject}: what happens next',
  'new twist in {town} {subject}',
  '{town} {subject}: the {term} explained',
  'why {actors} are watching the {town} {subject}',
  '{town} {subject} puts {term} in the spotlight',
];

export const SENTENCES = [
  '{actors} in {town} met to discuss the {subject}.',
  'the {subject} has raised questions about the {term} and the {term}.',
  'few in {town} expected the {term} to matter so much.',
  'a report on the {term} is due within weeks.',
  'several {actors} said that the {term} would decide the matter.',
  'the {town} {subject} was first proposed last year.',
  'attention now turns to the {term}.',
  'others pointed to the {term}, and to an earlier {term}.',
  'no date has been set for a decision on the {subject}.',
  'people across {town} are following every step.',
];
