import { Parser } from 'htmlparser2';

/** Matches a tag or an entity. Text with neither is not parsed as HTML, so that "x<y" stays whole. */
const MARKUP = /<[a-z/!][^<>]*>|&#?\w+;/i;
const HIDDEN = new Set(['script', 'style', 'noscript', 'template', 'svg']);
/** Tags that may stand inside a word, as around a drop cap. */
const INLINE = new Set(['b', 'i', 'u', 'em', 'strong', 'span', 'mark', 'sub', 'wbr']);

/** The text that a browser would show. */
export function visibleText(html: string): string {
  if (!MARKUP.test(html)) return html;
  let text = '';
  let hiddenDepth = 0;
  const onTag = (tag: string, depth: number) => {
    if (HIDDEN.has(tag)) hiddenDepth += depth;
    if (!INLINE.has(tag)) text += ' ';
  };
  new Parser({
    onopentagname: (tag) => onTag(tag, 1),
    onclosetag: (tag) => onTag(tag, -1),
    ontext: (part) => {
      if (hiddenDepth === 0) text += part;
    },
  }).end(html);
  return text.replace(/\s{2,}/g, ' ');
}
