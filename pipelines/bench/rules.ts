/** What editors' rules add to the cost of a list. */
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import type { Rule } from '@nextread/serving/rules';
import { type Article, Random } from '@nextread/shared';
import { changeEditorial, Workspace } from '@nextread/store/workspace';
import { ingest, Recommender } from '../src/index.ts';
import { simulateNewsroom, writeNewsroom } from '../src/simulator/index.ts';
import type { Bench } from './process.ts';
import { runCli } from './process.ts';

const RULES = 200;
const ROUNDS = 9;
const REQUESTS = 500;

/** Bans, boosts and pins in turn, of which most select by a field and half hold only beside one category. */
function ruleFor(number: number, pick: () => Article): Rule {
  const on = number % 2 === 0 ? { category: pick().category! } : undefined;
  const articles: Rule['articles'][] = [
    { article_id: pick().id },
    { title: pick().title ?? 'none' },
    { tags: pick().tags?.[0] ?? 'none', category: pick().category! },
  ];
  const common = { articles: articles[number % articles.length]!, on };
  if (number % 20 === 0) return { ...common, action: 'pin', position: 1 + (number % 3) };
  return number % 5 < 3 ? { ...common, action: 'ban' } : { ...common, action: 'boost', factor: 2 };
}

export function rulesAbout(articles: readonly Article[]): Rule[] {
  const random = new Random(1);
  return Array.from({ length: RULES }, (_, number) => ruleFor(number, () => articles[random.below(articles.length)]!));
}

/** The CPU time of one list through the library, without rules and with 200, as the least of alternating rounds. */
export async function benchmarkRules({ cli, folder }: Bench) {
  const newsroom = simulateNewsroom({
    hours: 4,
    clicksPerHour: 4000,
    articlesPerHour: 40,
    archive: 2000,
    bodyWords: 0,
  });
  const files = await writeNewsroom(newsroom, folder);
  const [plain, ruled] = [join(folder, 'plain'), join(folder, 'ruled')];
  for (const kind of ['articles', 'clicks'] as const) await ingest(kind, { dir: plain, files: [files[kind]] });
  runCli(cli, ['nar', 'train', '--dir', plain, '--set', 'replay.warmupHours=100']);
  cpSync(plain, ruled, { recursive: true });

  const { clicks } = [...newsroom.hours()].at(-1)!;
  const byId = new Map(Array.from(newsroom.articles(), (article) => [article.id, article]));
  const random = new Random(1);
  const read = clicks.map(({ articleId }) => byId.get(articleId)!);
  using workspace = await Workspace.open(ruled);
  for (const [number, rule] of rulesAbout(read).entries())
    await changeEditorial(workspace, { kind: 'rules', name: `rule ${number}`, after: rule });

  using without = await Recommender.open({ dir: plain });
  using withRules = await Recommender.open({ dir: ruled });
  const least = [Infinity, Infinity];
  for (let round = 0; round < ROUNDS; round++) {
    const sessions = Array.from({ length: REQUESTS }, () => [read[random.below(read.length)]!.id]);
    for (const [index, recommender] of [without, withRules].entries()) {
      const start = process.cpuUsage();
      for (const session of sessions) await recommender.recommend({ session });
      const { user, system } = process.cpuUsage(start);
      least[index] = Math.min(least[index]!, (user + system) / REQUESTS);
    }
  }
  return { microseconds: least[0], microsecondsWithRules: least[1], ratio: least[1]! / least[0]! };
}
