import { html } from 'htl';
import { quickRules } from './quick-rules.ts';
import { addressOf, articleLink, type View } from './screen.ts';
import { byline, searchBox } from './search.ts';

export const articles: View = async (screen) => {
  const { element } = searchBox(screen.api, {
    label: 'Find an article',
    initial: screen.param('q') ?? '',
    row: (article) => html.fragment`<div>${articleLink(article)}${byline(article)}</div>${quickRules(screen, article)}`,
    onSearch: (q) => history.replaceState(null, '', addressOf('articles', { q })),
  });
  return html`<div><h1>Articles</h1>${element}</div>`;
};
