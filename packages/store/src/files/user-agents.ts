import type { Database } from './database.ts';
import { lookupTable } from './lookup.ts';

/** Longer ones are cut before they are parsed, which bounds the time that each takes. */
const MAX_AGENT_LENGTH = 500;

export interface Client {
  readonly isBot: boolean;
  /** `desktop`, `mobile`, `tablet` or `tv`, as in GA4. */
  readonly device?: string | undefined;
  readonly os?: string | undefined;
}

/** Loads a function that says what a user agent is. */
export async function loadUserAgentParser(): Promise<(userAgent: string) => Client> {
  const [{ isbot }, { default: Bowser }] = await Promise.all([import('isbot'), import('bowser')]);
  return (userAgent) => {
    const agent = userAgent.slice(0, MAX_AGENT_LENGTH);
    // An access log has a dash where a client sent none, which no browser does.
    if (agent === '' || agent === '-' || isbot(agent)) return { isBot: true };
    const parser = Bowser.getParser(agent, true);
    return { isBot: false, device: parser.getPlatformType() || undefined, os: parser.getOSName() || undefined };
  };
}

/** Deletes the clicks in `table` whose `user_agent` is a bot's, and counts them. The rest get its device and system. */
export async function applyUserAgents(database: Database, table: string): Promise<number> {
  const parse = await loadUserAgentParser();
  const distinct = `SELECT DISTINCT user_agent FROM ${table} WHERE user_agent IS NOT NULL`;
  const agents = await lookupTable(database, distinct, ['is_bot', 'device', 'os'], (agent) => {
    const { isBot, device, os } = parse(agent);
    return [String(isBot), device, os];
  });
  const bots = await database.run(
    `DELETE FROM ${table} WHERE user_agent IN (SELECT key FROM ${agents} WHERE is_bot = 'true')`,
  );
  await database.run(`
    UPDATE ${table} SET device = coalesce(${table}.device, agent.device), os = coalesce(${table}.os, agent.os)
    FROM ${agents} AS agent WHERE user_agent = agent.key;
    DROP TABLE ${agents}`);
  return bots;
}
