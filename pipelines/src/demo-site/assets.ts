/** The demo site's style sheet, consent script and pictures. */
import { keyOf, Random } from '@nextread/shared';

export const STYLE = `
:root { color-scheme: light dark; font: 1.0625rem/1.55 system-ui, sans-serif; }
body { max-width: 46rem; margin: 0 auto; padding: 0 1rem 3rem; }
a { color: inherit; }
h1, h2, .next-read-title, header > a { font-family: Georgia, serif; }
h1 { margin: 0.25rem 0 1rem; line-height: 1.15; }
h2 { margin: 2rem 0 1rem; padding-top: 0.75rem; border-top: 2px solid; font-size: 1.2rem; }
header { display: flex; flex-wrap: wrap; gap: 0.25rem 1rem; align-items: baseline; justify-content: space-between;
  margin-bottom: 1.5rem; padding: 1rem 0; border-bottom: 1px solid #8886; }
header > a { font-size: 1.5rem; font-weight: 700; text-decoration: none; }
header label, .section, footer { font-size: 0.875rem; }
.section { margin: 0; text-transform: capitalize; }
.latest li { margin-bottom: 0.5rem; }
footer { margin-top: 2.5rem; }
`;

/** What a site's consent banner does, with the stub that takes an answer before the page script has loaded. */
export const CONSENT_SCRIPT = `
window.nextread ??= { consent(given) { this.given = given; } };
const choice = document.getElementById('consent');
choice.checked = localStorage.getItem('consent') === 'yes';
nextread.consent(choice.checked);
choice.addEventListener('change', () => {
  if (choice.checked) localStorage.setItem('consent', 'yes');
  else localStorage.removeItem('consent');
  nextread.consent(choice.checked);
});
`;

/** A landscape in colours that depend on the article. */
export function pictureOf(id: string): string {
  const random = new Random(keyOf(id) | 0, 'picture');
  const hue = random.below(360);
  const hill = (top: number, lightness: number) => {
    const height = () => top + random.below(25);
    const outline = `M0 ${height()}C40 ${height() - 15} 100 ${height() + 15} 160 ${height()}V120H0z`;
    return `<path d="${outline}" fill="hsl(${hue} 35% ${lightness}%)"/>`;
  };
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 160 120">
<rect width="160" height="120" fill="hsl(${hue + 30} 55% 84%)"/>
<circle cx="${25 + random.below(110)}" cy="30" r="13" fill="#fffc"/>${hill(45, 62)}${hill(65, 46)}${hill(85, 30)}</svg>`;
}
