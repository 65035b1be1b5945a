import type { Article } from '../domain.ts';
import { mix, Random } from '../random.ts';
import type { Desk } from './desk.ts';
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

/** Plain text at the even places, and the names of slots at the odd ones. */
const parse = (template: string): string[] => template.split(/[{}]/);
const BREAKING = BREAKING_HEADLINES.map(parse);
const FOLLOW_UPS = FOLLOW_UP_HEADLINES.map(parse);
const BODY = SENTENCES.map((sentence) => ({ parts: parse(sentence), words: sentence.split(' ').length }));

/** Writes one article. Its words depend on its section and its story. */
export function writeArticle(desk: Desk, article: number): Article {
  const random = new Random(mix(desk.scale.seed, article), 'writing');
  const any = <Item>(items: readonly Item[]): Item => items[random.below(items.length)]!;
  const ofStory = (trait: number, words: readonly string[]) => words[desk.storyTrait(article, trait, words.length)]!;

  const section = SECTIONS[desk.section(article)]!;
  const region = desk.region(article);
  const town = ofStory(1, TOWN_STEMS) + TOWN_ENDINGS[region];
  const actors = ofStory(2, section.actors);
  const subject = ofStory(3, section.subjects);
  const slots: Record<string, string> = { town, actors, subject };
  const fill = (parts: readonly string[]): string => {
    let text = '';
    for (let i = 0; i < parts.length; i++) {
      const piece = i % 2 === 0 ? parts[i]! : (slots[parts[i]!] ?? any(section.terms));
      text += text === '' ? piece.charAt(0).toUpperCase() + piece.slice(1) : piece;
    }
    return text;
  };

  const title = fill(any(desk.story[article] === article ? BREAKING : FOLLOW_UPS));
  const publisher = any(PUBLISHERS);
  const sentences: string[] = [];
  for (let words = 0; words < desk.scale.bodyWords; ) {
    const sentence = any(BODY);
    sentences.push(fill(sentence.parts));
    words += sentence.words;
  }

  const id = desk.id(article);
  return {
    id,
    title,
    ...(sentences.length > 0 && { body: sentences.join(' ') }),
    category: section.name,
    tags: desk.isLocal(article) ? [subject, actors, REGIONS[region]!] : [subject, actors],
    entities: [town],
    publisher,
    publishedAt: desk.publishedAt(article),
    url: `https://news.example/${section.name}/${id}`,
  };
}
