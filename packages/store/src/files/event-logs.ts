/** Public data sets in which one stream of events gives both the clicks and the articles. */
import type { Schema } from './schemas.ts';
import { NONE } from './values.ts';

/** The items of an Adressa profile that belong to one of `groups`, by descending weight. */
const profileItems = (...groups: string[]): string => `
  [entry.item FOR entry IN list_sort(flatten([
    [{'rank': -member.weight, 'item': described.item} FOR member IN described.groups
      IF member."group" IN (${groups.map((group) => `'${group}'`).join(', ')})]
    FOR described IN from_json(profile, '[{"item": "VARCHAR", "groups": [{"group": "VARCHAR", "weight": "DOUBLE"}]}]')
  ]))]`;

/** Adresseavisen's log (NTNU SmartMedia). Its `eventId` has only 32 bits, too few to tell clicks apart. */
const ADRESSA: Schema = {
  kind: 'clicks',
  fields: [
    { name: 'timestamp', type: 'time', aliases: ['time'] },
    { name: 'user_id', type: 'token' },
    { name: 'article_id', type: 'id', aliases: ['id'] },
    { name: 'session_start', type: 'flag' },
    { name: 'session_stop', type: 'flag' },
    { name: 'device', type: 'label', aliases: ['deviceType'] },
    { name: 'os', type: 'label' },
    { name: 'country', type: 'label' },
    { name: 'region', type: 'label' },
    { name: 'city', type: 'label' },
    { name: 'referrer', type: 'label', aliases: ['referrerHostClass'] },
    { name: 'title', type: 'text' },
    { name: 'category', type: 'label', aliases: ['category1'] },
    { name: 'published_at', type: 'time', aliases: ['publishtime'] },
    { name: 'canonical_url', type: 'text' },
    { name: 'profile', type: 'json' },
  ],
  required: [['timestamp'], ['user_id']],
  eventLog: {
    format: 'adressa',
    signature: /^(?=.*"eventId"\s*:)(?=.*"sessionSt(art|op)"\s*:)(?=.*"time"\s*:)\s*\{/,
    dropReason: 'not an article page',
    // Front-page views carry session flags too, so they are dropped last. A session is named after its first
    // moment, which gives it the same id in overlapping files.
    clicks: (events) => `
      WITH moments AS (
        SELECT user_id, timestamp, bool_or(session_start) AS starts, bool_or(session_stop) AS stops
        FROM ${events} GROUP BY ALL
      ), openings AS (
        SELECT *, starts OR lag(stops, 1, true) OVER (PARTITION BY user_id ORDER BY timestamp) AS opens FROM moments
      ), sessions AS (
        SELECT user_id, timestamp,
          max(CASE WHEN opens THEN timestamp END) OVER (PARTITION BY user_id ORDER BY timestamp) AS opened
        FROM openings
      )
      SELECT timestamp, article_id, user_id, user_id || '@' || opened // 1000 AS session_id,
        device, os, country, region, city, referrer, source_file, source_row
      FROM ${events} JOIN sessions USING (user_id, timestamp) WHERE article_id IS NOT NULL`,
    // An article's first description is kept, since a later headline would leak the future.
    articles: (events) => `
      SELECT article_id, title, published_at, canonical_url AS url,
        coalesce(split_part(category, '|', 1), ${profileItems('taxonomy', 'category')}[1].split_part('/', 1)) AS category,
        nullif(${profileItems('concept')}, []) AS tags,
        nullif(${profileItems('entity', 'person', 'location', 'company', 'organization')}, []) AS entities,
        ${profileItems('site')}[1] AS publisher
      FROM ${events} WHERE rowid IN (
        SELECT arg_min(rowid, (title IS NULL, timestamp, source_file, source_row)) FROM ${events}
        WHERE article_id IS NOT NULL GROUP BY article_id
      )`,
  },
};

/** A log of listens, given SQL for the id and the title of an artist and of a track. */
function listens(items: Record<'artist' | 'track', { id: string; title: string }>) {
  return {
    headerless: true,
    dropReason: 'no artist or track',
    clicks: (events, { listenItem }) => `
      SELECT timestamp, ${items[listenItem].id} AS article_id, user_id, source_file, source_row
      FROM ${events} WHERE article_id IS NOT NULL`,
    articles: (events, { listenItem }) => `
      SELECT ${items[listenItem].id} AS article_id, arg_min(${items[listenItem].title}, (timestamp, source_file, source_row)) AS title
      FROM ${events} WHERE article_id IS NOT NULL GROUP BY ALL`,
  } satisfies Partial<Schema['eventLog']>;
}

/** Last.fm 1K (Celma 2010). Many rows have no MusicBrainz id, and the name stands in for it. */
const LASTFM_1K: Schema = {
  kind: 'clicks',
  fields: [
    { name: 'user_id', type: 'id' },
    { name: 'timestamp', type: 'time' },
    { name: 'artist_id', type: 'id' },
    { name: 'artist_name', type: 'text', realValues: NONE },
    { name: 'track_id', type: 'id' },
    { name: 'track_name', type: 'text', realValues: NONE },
  ],
  required: [['timestamp'], ['user_id']],
  eventLog: {
    format: 'lastfm-1k',
    signature: /^user_\d{6}\t\d{4}-\d\d-\d\dT/,
    ...listens({
      artist: { id: 'coalesce(artist_id, artist_name)', title: 'artist_name' },
      track: {
        id: `coalesce(track_id, artist_name || ' - ' || track_name)`,
        title: `artist_name || ' - ' || track_name`,
      },
    }),
  },
};

/** LFM-1b's listening events (Schedl 2016). Five bare numbers could be anything, so the format must be named. */
const LFM_1B: Schema = {
  kind: 'clicks',
  fields: [
    { name: 'user_id', type: 'id' },
    { name: 'artist_id', type: 'id' },
    { name: 'album_id', type: 'id' },
    { name: 'track_id', type: 'id' },
    { name: 'timestamp', type: 'time' },
  ],
  required: [['timestamp'], ['user_id']],
  eventLog: {
    format: 'lfm-1b',
    ...listens({ artist: { id: 'artist_id', title: 'NULL' }, track: { id: 'track_id', title: 'NULL' } }),
  },
};

export const EVENT_LOGS: readonly Schema[] = [ADRESSA, LASTFM_1K, LFM_1B];
