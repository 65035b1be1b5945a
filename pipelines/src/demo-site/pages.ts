/** The demo site's pages and feed. The simulator's words hold no character that HTML would need escaped. */
import type { Article } from '@nextread/shared';

const NAME = 'The Simulated Times';

const pathOf = ({ category, id }: Article): string => `/${category}/${id}`;

function page(title: string, canonical: string, server: string, main: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="canonical" href="${canonical}">
<link rel="icon" href="/pictures/icon">
<link rel="stylesheet" href="/site.css">
<script defer src="/consent.js"></script>
<script async src="${server}/nextread.js"></script>
</head>
<body>
<header><a href="/">${NAME}</a><label><input type="checkbox" id="consent"> Remember what I read</label></header>
<main>${main}</main>
<footer>The articles and the other readers of this site are simulated.</footer>
</body>
</html>
`;
}

const box = (heading: string, placement: string): string => `<section aria-labelledby="next">
<h2 id="next">${heading}</h2>
<next-read placement="${placement}" count="6"><a href="/">The latest news</a></next-read>
</section>`;

export function frontPage(latest: readonly Article[], server: string): string {
  const links = latest.map((article) => `<li><a href="${pathOf(article)}">${article.title}</a></li>`);
  const main = `<h1>Today</h1>${box('For you', 'home')}<h2>Latest</h2><ul class="latest">${links.join('')}</ul>`;
  return page(NAME, '/', server, main);
}

export function articlePage(article: Article, server: string): string {
  const { title, category, body } = article;
  const text = `<article><p class="section">${category}</p><h1>${title}</h1><p>${body}</p></article>`;
  return page(`${title} | ${NAME}`, pathOf(article), server, text + box('Read next', 'article'));
}

/** A JSON Feed. */
export const feedOf = (articles: readonly Article[], site: string): object => ({
  version: 'https://jsonfeed.org/version/1.1',
  title: NAME,
  items: articles.map((article) => ({
    id: article.id,
    url: site + pathOf(article),
    title: article.title,
    summary: article.body!.split(/(?<=\.) /)[0],
    content_text: article.body,
    image: `${site}/pictures/${article.id}`,
    tags: [article.category],
    date_published: new Date(article.publishedAt!).toISOString(),
  })),
});
