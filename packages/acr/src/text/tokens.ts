import type { Article } from '@nextread/shared';
import { visibleText } from './html.ts';

/** Words are cut from this many characters for each word wanted, so a huge body costs no more than a long one. */
const CHARACTERS_PER_WORD = 20;
/** What writers may add without changing a word: soft hyphens, joiners, Arabic and Hebrew vowel marks, tatweel. */
const OPTIONAL = /[\u0591-\u05bd\u064b-\u065f\u0670]|\u00ad|\u0640|\u200c|\u200d|\u2060/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]{0,199}/gu;
/** Scripts written without spaces, whose words only a dictionary can find. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

let segmenter: Intl.Segmenter | undefined;

function segment(run: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  return Array.from(segmenter.segment(run), (part) => part.segment);
}

/** The first `limit` words of plain text or HTML, in lower case. */
export function tokenize(text: string, limit = Number.POSITIVE_INFINITY): string[] {
  const plain = visibleText(text)
    .trimStart()
    .slice(0, limit * CHARACTERS_PER_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(OPTIONAL, '');
  const runs = plain.match(WORD) ?? [];
  return (UNSPACED.test(plain) ? runs.slice(0, limit).flatMap(segment) : runs).slice(0, limit);
}

export const hasText = (article: Article): boolean => /\S/.test(article.title ?? '') || /\S/.test(article.body ?? '');

/** An article's first `limit` words. The first `titleLength` are its title. */
export function wordsOf(article: Article, limit: number): { words: string[]; titleLength: number } {
  const title = tokenize(article.title ?? '', limit);
  return { words: title.concat(tokenize(article.body ?? '', limit - title.length)), titleLength: title.length };
}
