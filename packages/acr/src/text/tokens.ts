import type { Article } from '@nextread/shared';
import { visibleText } from '@nextread/shared/html';

/** Text is truncated to this many characters per wanted word, which bounds the cost of a huge body. */
const CHARACTERS_PER_WORD = 20;
/** Characters that do not change a word: soft hyphens, joiners, Arabic and Hebrew vowel marks, tatweel. */
const IGNORABLE = /[\u0591-\u05bd\u064b-\u065f\u0670]|\u00ad|\u0640|\u200c|\u200d|\u2060/g;
/** Scripts written without spaces, whose words only a dictionary can find. */
const UNSPACED_SCRIPT = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;
/** The longest text passed to the segmenter, whose time is quadratic in the length. */
const MAX_RUN_LENGTH = 400;

const [SEPARATOR, LETTER, UNSPACED, MARK] = [1, 2, 3, 4];
/** A lazily filled cache of the kind of each code point. */
const kinds = new Uint8Array(0x110000);

function classify(code: number): number {
  const character = String.fromCodePoint(code);
  if (/[\p{L}\p{N}]/u.test(character)) kinds[code] = UNSPACED_SCRIPT.test(character) ? UNSPACED : LETTER;
  else kinds[code] = /\p{M}/u.test(character) ? MARK : SEPARATOR;
  return kinds[code]!;
}

let segmenter: Intl.Segmenter | undefined;

/** Words as spans of one text. Allocating a string for each would take longer than embedding them. */
export interface Words {
  readonly text: string;
  /** Start and end offsets, interleaved. */
  readonly bounds: readonly number[];
}

/** The first `limit` words of plain text or HTML, in lower case. */
export function findWords(source: string, limit: number): Words {
  const text = visibleText(source)
    .trimStart()
    .slice(0, limit * CHARACTERS_PER_WORD)
    .normalize('NFKC')
    .toLowerCase()
    .replace(IGNORABLE, '');
  const bounds: number[] = [];
  let run = SEPARATOR;
  let start = 0;
  for (let i = 0, step = 1; i <= text.length && bounds.length < 2 * limit; i += step) {
    const code = i < text.length ? text.codePointAt(i)! : 0;
    const kind = kinds[code] || classify(code);
    step = code > 0xffff ? 2 : 1;
    if (kind === MARK || (kind === run && i - start < MAX_RUN_LENGTH)) continue;
    if (run === LETTER) bounds.push(start, i);
    else if (run === UNSPACED) bounds.push(...segmentBounds(text, start, i));
    run = kind;
    start = i;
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

export function toStrings({ text, bounds }: Words): string[] {
  const words: string[] = [];
  for (let i = 0; i < bounds.length; i += 2) words.push(text.slice(bounds[i], bounds[i + 1]));
  return words;
}

/** An article's first `limit` words. */
export function wordsOf(article: Article, limit: number): [title: Words, body: Words] {
  const title = findWords(article.title ?? '', limit);
  return [title, findWords(article.body ?? '', limit - title.bounds.length / 2)];
}
