import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Article, hasText, InputError, type Progress, type Settings } from '@nextread/shared';
import type { EmbeddingTable } from '@nextread/shared/arrow';
import { writeEmbeddings } from '@nextread/store/files';
import { trainingOptions } from '../networks/acr-options.ts';
import type { Vectors } from '../replay/replay.ts';
import type { AcrFigures } from '../report/study.ts';

/** The articles with text that ACR may learn from at `time`: those already published, and those with no date. */
export function knownAt(articles: readonly Article[], time: number): Article[] {
  const known = articles.filter((article) => hasText(article) && (article.publishedAt ?? -Infinity) < time);
  if (known.length > 0) return known;
  throw new InputError(
    `No article with text was published before the warm-up ends, at ${new Date(time).toISOString()}, so ACR has ` +
      'nothing to learn from. Add older articles, raise --warmup-hours, or give --embeddings.',
  );
}

/** Fits ACR on the `known` articles, and embeds all that have text. */
export async function trainAndEmbed(
  known: readonly Article[],
  articles: readonly Article[],
  settings: Settings,
  progress?: Progress,
): Promise<{ embeddings: EmbeddingTable; acr: AcrFigures }> {
  const [{ EMBEDDED_AT_ONCE, trainAcr }, { ParallelEmbedder }] = await Promise.all([
    import('@nextread/acr'),
    import('../networks/embedder.ts'),
  ]);
  const { model, report } = await trainAcr(known, settings, trainingOptions(settings, progress));
  const embedder = new ParallelEmbedder(model);
  const withText = articles.filter(hasText);
  const tables: EmbeddingTable[] = [];
  for (let done = 0; done < withText.length;) {
    tables.push(await embedder.embed(withText.slice(done, done + EMBEDDED_AT_ONCE)));
    done += tables.at(-1)!.numRows;
    progress?.({ task: 'Embedding', done, total: withText.length, unit: 'articles' });
  }
  return { embeddings: tables[0]!.concat(...tables.slice(1)), acr: report };
}

/** Fits topics on the articles known at `time`, and exports every article's topics and words to the folder `out`. */
export async function describeText(
  articles: readonly Article[],
  time: number,
  settings: Settings,
  out: string,
): Promise<Vectors> {
  const withText = articles.filter(hasText);
  if (withText.length === 0) return {};
  const { applyTopics, fitTopics } = await import('@nextread/acr');
  const { topics, words, topWords, wordList } = applyTopics(fitTopics(knownAt(withText, time), settings), withText);
  await writeEmbeddings(join(out, 'topics.parquet'), topics);
  await writeEmbeddings(join(out, 'words.parquet'), words);
  await writeFile(join(out, 'topics.json'), JSON.stringify({ topics: topWords, words: wordList }));
  return { topics, words };
}
