import { START } from '../../src/log/event-log.ts';

export const clickOn = (articleId) => ({
  type: 'clicks',
  clicks: [{ time: 1, articleId, sessionId: 'ø\n', context: {} }],
});

export async function replayed(log, position = START) {
  const entries = [];
  for await (const entry of log.replay(position)) entries.push(entry);
  return entries;
}

const eventsOf = (entries) => entries.map(({ event }) => event);
const [a, b, c] = ['a', 'b', 'c'].map(clickOn);

/** What every event log must do. `create` makes an empty one, and gives a function that opens it as a new process would. */
export function eventLogContract(create) {
  let open;
  let opened;
  let log;
  beforeEach(async () => {
    const openOne = await create();
    opened = [];
    open = async () => opened[opened.push(await openOne()) - 1];
    log = await open();
  });
  afterEach(() => Promise.all(opened.map((log) => log.close())));

  test('an empty log replays nothing, and can be trimmed', async () => {
    await log.trim(START);
    expect(await replayed(log)).toEqual([]);
  });

  test('another process sees every acknowledged event, in order, from any position', async () => {
    const events = Array.from({ length: 300 }, (_, n) => clickOn(`${n}`.padEnd(5000)));
    await Promise.all(events.slice(0, 250).map((event) => log.append(event)));
    for (const event of events.slice(250)) await log.append(event);
    const reader = await open();
    const entries = await replayed(reader);
    const positions = entries.map(({ position }) => position);
    expect(eventsOf(entries)).toEqual(events);
    expect([...new Set(positions)].sort()).toEqual(positions);
    for (const place of [0, 249, 250, 299])
      expect(await replayed(reader, positions[place])).toEqual(entries.slice(place + 1));
  });

  test('a follower gets the past, and then each event once, before it is acknowledged', async () => {
    await log.append(a);
    await log.append(b);
    const heard = [];
    const [first] = await replayed(log);
    await Promise.all([log.append(c), log.follow(first.position, (entry) => heard.push(entry))]);
    expect(eventsOf(heard)).toEqual([b, c]);
    await log.append(a);
    expect(eventsOf(heard)).toEqual([b, c, a]);
    expect(heard).toEqual(await replayed(log, first.position));
  });

  test('a trim by another process erases only what it names, while appends go on', async () => {
    await log.append(a);
    await log.append(b);
    const other = await open();
    const [first] = await replayed(other);
    await Promise.all([other.trim(first.position), log.append(c)]);
    expect(eventsOf(await replayed(other))).toEqual([b, c]);
  });

  test('positions go on rising after a full trim and a restart', async () => {
    await log.append(a);
    const [{ position }] = await replayed(log);
    await log.trim(position);
    await log.close();
    const restarted = await open();
    await restarted.append(b);
    const entries = await replayed(restarted, position);
    expect(eventsOf(entries)).toEqual([b]);
    expect(entries[0].position > position).toBe(true);
  });

  test('an entry appended during a scan is not taken for a loss', async () => {
    await log.append(a);
    const items = [];
    for await (const item of log.scan(START)) if (items.push(item) === 1) await log.append(b);
    expect(items.filter(({ event }) => !event)).toEqual([]);
  });

  test('closing waits for the appends under way', async () => {
    const appended = log.append(a);
    await log.close();
    expect(eventsOf(await replayed(await open()))).toEqual([a]);
    await appended;
  });
}
