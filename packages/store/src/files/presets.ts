/** Exports of page views that are recognised by their columns. */
import type { Preset } from './layout.ts';
import type { Field } from './schemas.ts';

/** Read from an export only to find bots, devices and operating systems. It is not kept. */
export const USER_AGENT: Field = { name: 'user_agent', type: 'json' };

const pageViews = (column: string): Preset['filters'] => [{ column, values: ['page_view'], reason: 'other event' }];

/** Google Analytics 4, as BigQuery exports it. Its `user_id` is set only after a login. */
const GA4: Preset = {
  signature: ['event_name', 'event_timestamp', 'event_params'],
  columns: {
    timestamp: ['event_timestamp'],
    article_id: ['event_params.page_location'],
    session_id: ['event_params.ga_session_id'],
    user_id: ['user_pseudo_id'],
    device: ['device.category'],
    os: ['device.operating_system'],
    country: ['geo.country'],
    region: ['geo.region'],
    city: ['geo.city'],
    referrer: ['event_params.page_referrer'],
  },
  filters: pageViews('event_name'),
};

/** The same after a query has made a column of each parameter. */
const FLAT_GA4: Preset = {
  signature: ['event_name', 'page_location'],
  columns: {
    timestamp: ['event_timestamp'],
    session_id: ['ga_session_id'],
    user_id: ['user_pseudo_id'],
    device: ['device_category'],
    os: ['device_operating_system', 'operating_system'],
    country: ['geo_country'],
    region: ['geo_region'],
    city: ['geo_city'],
  },
  filters: pageViews('event_name'),
};

/** Snowplow's enriched events. `derived_tstamp` is the device's time, corrected for its clock's error. */
const SNOWPLOW: Preset = {
  signature: ['event', 'page_url', 'domain_userid'],
  columns: {
    timestamp: ['derived_tstamp', 'collector_tstamp'],
    session_id: ['domain_sessionid'],
    user_id: ['domain_userid'],
    click_id: ['event_id'],
    country: ['geo_country'],
    region: ['geo_region_name', 'geo_region'],
    city: ['geo_city'],
    user_agent: ['useragent'],
  },
  filters: pageViews('event'),
  isUtc: true,
};

/** Where the columns that are used stand among the 131 of Snowplow's enriched TSV, which has no header. */
const SNOWPLOW_POSITIONS: Record<number, string> = {
  0: 'app_id',
  1: 'platform',
  3: 'collector_tstamp',
  5: 'event',
  6: 'event_id',
  12: 'user_id',
  15: 'domain_userid',
  17: 'network_userid',
  18: 'geo_country',
  19: 'geo_region',
  20: 'geo_city',
  24: 'geo_region_name',
  29: 'page_url',
  31: 'page_referrer',
  33: 'page_urlhost',
  44: 'refr_medium',
  77: 'useragent',
  123: 'domain_sessionid',
  124: 'derived_tstamp',
  130: 'true_tstamp',
};

export const SNOWPLOW_NAMES = Array.from({ length: 131 }, (_, position) => SNOWPLOW_POSITIONS[position] ?? '');

/** The columns into which `openAccessLog` splits a line. A 304 is a page shown from the browser's cache. */
const ACCESS_LOG: Preset = {
  signature: ['time_local', 'request_uri', 'request_kind', 'reader_hash'],
  columns: {
    timestamp: ['time_local'],
    article_id: ['request_uri'],
    user_id: ['reader_hash'],
    referrer: ['http_referer'],
    user_agent: ['http_user_agent'],
  },
  filters: [
    { column: 'status', values: ['200', '304'], reason: 'not successful' },
    { column: 'request_kind', values: ['page'], reason: 'not a page' },
  ],
};

export const PRESETS: readonly Preset[] = [GA4, FLAT_GA4, SNOWPLOW, ACCESS_LOG];
