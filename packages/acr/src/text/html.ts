import { Parser } from 'htmlparser2';

/** A tag or an entity. Without one, a text is left alone, so that "x<y" loses nothing. */
const MARKUP = /<[a-z/!][^<>]*>|&#?\w+;/i;
const UNSEEN = new Set(['script', 'style', 'noscript', 'template', 'svg']);
/** Tags that may stand inside a word, as around a drop cap. */
const INLINE = new Set(['b', 'i', 'u', 'em', 'strong', 'span', 'mark', 'sub', 'wbr']);

/** The text that a browser would show. */
export function visibleText(html: string): string {
  if (!MARKUP.test(html)) return html;
  let text = '';
  let unseenDepth = 0;
  const cross = (tag: string, depth: number) => {
    if (UNSEEN.has(tag)) unseenDepth += depth;
    if (!INLINE.has(tag)) text += ' ';
  };
  new Parser({
    onopentagname: (tag) => cross(tag, 1),
    onclosetag: (tag) => cross(tag, -1),
    ontext: (part) => {
      if (unseenDepth === 0) text += part;
    },
  }).end(html);
  return text.replace(/\s{2,}/g, ' ');
}
