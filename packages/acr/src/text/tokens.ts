import type { Article } from '@nextread/shared';
import { visibleText } from './html.ts';

/** Words are cut from this many characters for each word wanted, so a huge body costs no more than a long one. */
const CHARACTERS_PER_WORD = 20;
/** What writers may add without changing a word: soft hyphens, joiners, Arabic and Hebrew vowel marks, tatweel. */
const OPTIONAL = /[\u0591-\u05bd\u064b-\u065f\u0670]|\u00ad|\u0640|\u200c|\u200d|\u2060/g;
/** Scripts written without spaces, whose words only a dictionary can find. */
const UNSPACED_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The segmenter's time grows with the square of what it is given. */
const LONGEST_RUN = 400;

const [GAP, LETTER, UNSPACED, MARK] = [1, 2, 3, 4];
/** By code point, filled in as characters are met. */
const kinds = new Uint8Array(0x110000);

function learnKind(code: number): number {
  const character = String.fromCodePoint(code);
  if (/[\p{L}\p{N}]/u.test(character)) kinds[code] = UNSPACED_SCRIPT.test(character) ? UNSPACED : LETTER;
  else kinds[code] = /\p{M}/u.test(character) ? MARK : GAP;
  return kinds[code]!;
}

let segmenter: Intl.Segmenter | undefined;

/** Words as stretches of one text. Making a string of each would take longer than embedding them. */
export interface Words {
  readonly text: string;
  /** Each word's start and end, side by side. */
  readonly bounds: readonly number[];
}

/** The first `limit` words of plain text or HTML, in lower case. */
export function findWords(source: string, limit: number): Words {
  const text = visibleText(source)
    .trimStart()
    .slice(0, limit * CHARACTERS_PER_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(OPTIONAL, '');
  const bounds: number[] = [];
  let run = GAP;
  let start = 0;
  for (let at = 0, step = 1; at <= text.length && bounds.length < 2 * limit; at += step) {
    const code = at < text.length ? text.codePointAt(at)! : 0;
    const kind = kinds[code] || learnKind(code);
    step = code > 0xffff ? 2 : 1;
    if (kind === MARK || (kind === run && at - start < LONGEST_RUN)) continue;
    if (run === LETTER) bounds.push(start, at);
    else if (run === UNSPACED) bounds.push(...segmentBounds(text, start, at));
    run = kind;
    start = at;
  }
  bounds.length = Math.min(bounds.length, 2 * limit);
  return { text, bounds };
}

function* segmentBounds(text: string, start: number, end: number): Generator<number> {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'word' });
  for (const { index, segment } of segmenter.segment(text.slice(start, end))) {
    yield start + index;
    yield start + index + segment.length;
  }
}

export function spell({ text, bounds }: Words): string[] {
  const words: string[] = [];
  for (let at = 0; at < bounds.length; at += 2) words.push(text.slice(bounds[at], bounds[at + 1]));
  return words;
}

/** `findWords`, as strings. */
export const tokenize = (text: string, limit = Number.POSITIVE_INFINITY): string[] => spell(findWords(text, limit));

/** An article's first `limit` words. */
export function wordsOf(article: Article, limit: number): [title: Words, body: Words] {
  const title = findWords(article.title ?? '', limit);
  return [title, findWords(article.body ?? '', limit - title.bounds.length / 2)];
}
