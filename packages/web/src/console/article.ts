/** One article: whether and why it is shown, and the list on its page. */
import type { ArticleSummary, Preview } from '@nextread/serving/console';
import { html } from 'htl';
import { count } from '../format/index.ts';
import type { Markup } from '../shared/index.ts';
import type { ArticleState } from './api.ts';
import { selectField } from './controls.ts';
import { idsInRule, quoted } from './describe.ts';
import { quickRules } from './quick-rules.ts';
import { ruleRow } from './rules.ts';
import { addressOf, articleLink, type Screen, titleOf, type View } from './screen.ts';
import { articleChooser, byline } from './search.ts';
import { withLocalTimes } from './times.ts';

/** The families of signals, and the fallbacks. */
const REASONS = new Map([
  ['session', 'follows well from this article'],
  ['transitions', 'often read after this article'],
  ['popularity', 'how much it is being read'],
  ['recency', 'its age'],
  ['content', 'its subject'],
  ['reader', 'suits a new reader'],
  ['custom', "the site's own signals"],
  ['trending', 'much read now'],
  ['newest', 'among the newest'],
]);
const MOST_REASONS = 3;

const SOURCES = {
  model: 'Ranked by the model.',
  trending: 'No model serves yet, so it lists what is being read most, and then the newest.',
  newest: 'Nothing else is being read, so it lists the newest.',
};

/** What raised an item's score, the strongest first. A ranker that gives only its score has that as its one reason. */
function reasonsOf({ pinned, boost, reasons = {} }: Preview['items'][number]): string {
  if (pinned) return 'Pinned by a rule';
  const all = Object.entries(reasons).sort(([, a], [, b]) => b - a);
  const names = all.filter(([, part]) => part > 0 || all.length === 1).slice(0, MOST_REASONS);
  const words = names.map(([name, part]) =>
    // The trending fallback gives an article that nobody reads minus its age.
    name === 'trending' && part <= 0 ? REASONS.get('newest') : (REASONS.get(name) ?? `ranked by ${name}`),
  );
  const rule = boost === 1 ? [] : [`${boost > 1 ? 'boosted' : 'demoted'} by a rule (${+boost.toPrecision(3)}×)`];
  return `Why: ${[...rule, ...words].join('; ') || 'the best of the rest'}`;
}

function previewList(screen: Screen, { items, source }: Preview): Markup {
  if (items.length === 0) return html`<p>No article qualifies for this list.</p>`;
  const rows = items.map((item) => {
    const article = { id: item.article_id, title: item.title };
    return html`<li><div>${articleLink(article)}<small>${reasonsOf(item)}</small></div>${quickRules(screen, article)}</li>`;
  });
  return html.fragment`<p class="note">${SOURCES[source]} This is for a reader who has read nothing else, and it counts in no figure.</p>
    <ol class="rows ranked">${rows}</ol>`;
}

function verdict({ why, rank, among }: ArticleState, after: ArticleSummary | undefined): Markup {
  if (why) return html`<p class="verdict"><b>It is not shown.</b> ${withLocalTimes(why)}</p>`;
  const list = after ? `on the page of ${quoted(titleOf(after))}` : 'for a reader who has just arrived';
  const rankSentence = rank
    ? `It is number ${rank} of ${count(among)} ${list}.`
    : `But it is not among the first ${count(among)} ${list}: the box's filters leave it out, or others rank higher.`;
  return html`<p class="verdict"><b>It may be shown.</b> ${rankSentence}</p>`;
}

export const article: View = async (screen) => {
  const { api, choices, param } = screen;
  const [id = '', placement, after] = ['id', 'placement', 'after'].map(param);
  const [state, preview] = await Promise.all([
    api.article(id, { after, placement }),
    api.preview({ after: id, placement }),
  ]);
  const titles = await api.titles([...state.rules.flatMap(idsInRule), ...(after ? [after] : [])]);
  const summary = { id, ...state, publishedAt: Date.parse(state.published_at ?? '') };
  const addressWith = (changes: object) => addressOf('article', { id, placement, after, ...changes });

  const boxes = [...new Set([...choices.placements, ...(placement ? [placement] : [])])];
  const box = selectField(
    'Box',
    [[undefined, 'A list with no placement'], ...boxes.map((name) => [name, name] as const)],
    placement,
    (placement) => location.assign(addressWith({ placement })),
  );
  const rules = state.rules.map(({ name, active, ...rule }) =>
    ruleRow(screen, name, rule, titles, active ? undefined : 'It does not hold in this list now.'),
  );
  return html`<div><h1><bdi>${titleOf(summary)}</bdi></h1>
    <p class="byline">${byline(summary)}
      ${/^https?:\/\//i.test(state.url ?? '') ? html`<a href=${state.url} target="_blank" rel="noreferrer">Open on the site</a>` : null}</p>
    ${quickRules(screen, summary)}${boxes.length > 0 ? box.element : null}
    <div class="halves">
      <section id="why"><h2>Is it shown?</h2>${verdict(state, after ? titles(after) : undefined)}
        ${rules.length > 0 ? html`<ul class="rows">${rules}</ul>` : html`<p class="note">No rule selects it.</p>`}
        ${articleChooser(api, 'See where it ranks on another page', (other) => location.assign(addressWith({ after: other.id })))}
      </section>
      <section id="preview"><h2>The list on its page</h2>${previewList(screen, preview)}</section>
    </div></div>`;
};
