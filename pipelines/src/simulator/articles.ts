import type { Article } from '@nextread/shared';
import { mix, Random } from '@nextread/shared';
import type { Schedule } from './schedule.ts';
import {
  BREAKING_HEADLINES,
  FOLLOW_UP_HEADLINES,
  PUBLISHERS,
  REGIONS,
  SECTIONS,
  SENTENCES,
  TOWN_ENDINGS,
  TOWN_STEMS,
} from './vocabulary.ts';

/** Splits a template into literal text at even indices, and slot names at odd ones. */
const parse = (template: string): string[] => template.split(/[{}]/);
const BREAKING = BREAKING_HEADLINES.map(parse);
const FOLLOW_UPS = FOLLOW_UP_HEADLINES.map(parse);
const BODY = SENTENCES.map((sentence) => ({ parts: parse(sentence), words: sentence.split(' ').length }));

/** Writes one article. Its words depend on its section and its story. */
export function generateArticle(schedule: Schedule, article: number): Article {
  const random = new Random(mix(schedule.options.seed, article), 'writing');
  const pick = <Item>(items: readonly Item[]): Item => items[random.below(items.length)]!;
  const ofStory = (trait: number, words: readonly string[]) =>
    words[schedule.storyTrait(article, trait, words.length)]!;

  const section = SECTIONS[schedule.section(article)]!;
  const region = schedule.region(article);
  const town = ofStory(1, TOWN_STEMS) + TOWN_ENDINGS[region];
  const actors = ofStory(2, section.actors);
  const subject = ofStory(3, section.subjects);
  const slots: Record<string, string> = { town, actors, subject };
  const fill = (parts: readonly string[]): string => {
    let text = '';
    for (let i = 0; i < parts.length; i++) {
      const piece = i % 2 === 0 ? parts[i]! : (slots[parts[i]!] ?? pick(section.terms));
      text += text === '' ? piece.charAt(0).toUpperCase() + piece.slice(1) : piece;
    }
    return text;
  };

  const title = fill(pick(schedule.story[article] === article ? BREAKING : FOLLOW_UPS));
  const publisher = pick(PUBLISHERS);
  const sentences: string[] = [];
  for (let words = 0; words < schedule.options.bodyWords;) {
    const sentence = pick(BODY);
    sentences.push(fill(sentence.parts));
    words += sentence.words;
  }

  const id = schedule.id(article);
  return {
    id,
    title,
    ...(sentences.length > 0 && { body: sentences.join(' ') }),
    category: section.name,
    tags: schedule.isLocal(article) ? [subject, actors, REGIONS[region]!] : [subject, actors],
    entities: [town],
    publisher,
    publishedAt: schedule.publishedAt(article),
    url: `https://news.example/${section.name}/${id}`,
  };
}
