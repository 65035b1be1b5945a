import { ensureCapacity } from '../collections/capacity.ts';
import {
  COUNTERS,
  EVERYONE,
  LOCAL_CATEGORIES,
  POPULARITY,
  REGIONS,
  regionOf,
  SEGMENT_NAMES,
  SEGMENTS,
  segmentsOf,
} from '../context/counters.ts';
import { currentClick } from '../context/query.ts';
import type { SignalFamily } from './family.ts';
import { logCount, logScale } from './scales.ts';
import { declareShares } from './writer.ts';

/** A candidate's share of all clicks, of onward clicks, and of the clicks from readers like this one. */
export const popularity: SignalFamily = (declare) => {
  const everyone = declareShares(declare, 'all', COUNTERS.popularity, "Its share of everyone's clicks.");
  const traffic = declare.query('traffic', "The site's recent clicks.");
  const segments = SEGMENT_NAMES.map((name) => ({
    shares: declareShares(declare, name, COUNTERS.segments, `Its share of the clicks with this ${name}.`),
    traffic: declare.query(`${name}.traffic`, `The recent clicks with this ${name}.`),
  }));
  const region = declareShares(declare, 'region', COUNTERS.regions, "Its share of this region's clicks.");
  const regionTraffic = declare.query('region.traffic', "This region's recent clicks.");
  const categoryLift = declare.candidate(
    'region.categoryLift',
    'How much more this region reads of its category than everyone does. It marks local news before its first click.',
  );
  /** For each candidate: the region's clicks on its category, were the region like everyone. */
  let expected = new Float32Array(0);

  return (writer, query) => {
    const { now } = query;
    const { counters } = query.context;
    const { features } = currentClick(query);

    const all = counters.popularity.from(EVERYONE, now);
    writer.shares(everyone, all);
    writer.querySignal(traffic, logCount(all.total(POPULARITY.minutes10)) - 2);

    segmentsOf(features).forEach((key, index) => {
      const counts = counters.segments.from(key, now);
      writer.shares(segments[index]!.shares, counts);
      writer.querySignal(segments[index]!.traffic, logCount(counts.total(SEGMENTS.hours3)) / 2);
    });

    const regional = counters.regions.from(regionOf(features), now);
    writer.shares(region, regional);
    writer.querySignal(regionTraffic, logCount(regional.total(REGIONS.minutes30)) / 2);

    const { days3 } = LOCAL_CATEGORIES;
    const { categories } = writer.ids;
    const here = counters.localCategories.from(regionOf(features), now);
    const anywhere = counters.localCategories.from(EVERYONE, now);
    const regionShare = here.total(days3) / (anywhere.total(days3) + 1);
    expected = ensureCapacity(expected, categories.length);
    const general = anywhere.offsetsOf(categories);
    for (let row = 0; row < categories.length; row++)
      expected[row] = regionShare * anywhere.at(general[row]!, days3) + 1;
    const local = here.offsetsOf(categories);
    for (let row = 0; row < categories.length; row++)
      writer.candidateSignal(row, categoryLift, logScale((here.at(local[row]!, days3) + 1) / expected[row]!));
  };
};
