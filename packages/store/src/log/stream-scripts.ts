/** The Lua scripts of the event log. Their keys are the stream, the trimmed position, the head and the log's name. */

const POSITIONS = `
  local function positionOf(id)
    return (string.gsub(id, '%d+', function(digits) return string.rep('0', 16 - #digits) .. digits end))
  end
  local function head()
    local stored = redis.call('GET', KEYS[3])
    if stored then return stored end
    local newest = redis.call('XREVRANGE', KEYS[1], '+', '-', 'COUNT', 1)[1]
    return newest and positionOf(newest[1]) or ''
  end`;

/**
 * Adds the event ARGV[1] with the checksum ARGV[2], and gives its position. That comes after ARGV[3], the last position
 * that the caller knows of, even if Redis has lost its data and its clock is behind. ARGV[4] is the log's name.
 */
export const APPEND = `${POSITIONS}
  local after, id = head(), '*'
  if ARGV[3] > after or redis.call('EXISTS', KEYS[1]) == 0 then
    if ARGV[3] > after then after = ARGV[3] end
    local now, time = redis.call('TIME'), tonumber(string.sub(after, 1, 16)) or 0
    if time >= now[1] * 1000 then id = string.format('%.0f-0', time + 1) end
    redis.call('SETNX', KEYS[4], ARGV[4])
  end
  local position = positionOf(redis.call('XADD', KEYS[1], id, 'event', ARGV[1], 'crc32', ARGV[2], 'after', after))
  redis.call('SET', KEYS[3], position)
  return position`;

/** Gives the trimmed position and the head. Its empty trim fails on a demoted Redis, whose data may be behind. */
export const BOUNDS = `${POSITIONS}
  redis.call('XTRIM', KEYS[1], 'MINID', 0)
  return {redis.call('GET', KEYS[2]) or '', head()}`;

/** Erases the entries before ARGV[1], and records that the log is trimmed up to the position ARGV[2]. */
export const TRIM = `
  redis.call('XTRIM', KEYS[1], 'MINID', ARGV[1])
  if ARGV[2] > (redis.call('GET', KEYS[2]) or '') then redis.call('SET', KEYS[2], ARGV[2]) end`;

/** Builds the stream anew. A trimmed entry's bytes stay in its node for as long as a later entry shares that. */
export const REPACK = `
  local entries = redis.call('XRANGE', KEYS[1], '-', '+')
  if #entries > 0 then redis.call('DEL', KEYS[1]) end
  for _, entry in ipairs(entries) do redis.call('XADD', KEYS[1], entry[1], unpack(entry[2])) end`;
