import { Parser } from 'htmlparser2';

/** Matches a tag or an entity. Text with neither is not parsed as HTML, so that "x<y" stays whole. */
const MARKUP = /<[a-z/!][^<>]*>|&#?\w+;/i;
const HIDDEN = new Set(['script', 'style', 'noscript', 'template', 'svg', 'iframe', 'noembed', 'noframes']);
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
  const ontext = (part: string) => {
    if (hiddenDepth === 0) text += part;
  };
  new Parser(
    { onopentagname: (tag) => onTag(tag, 1), onclosetag: (tag) => onTag(tag, -1), ontext },
    // Feeds hold XHTML too, where <iframe/> is whole. In HTML it would hide the rest of the article.
    { recognizeSelfClosing: true },
  ).end(html);
  return text.replace(/\s{2,}/g, ' ');
}
