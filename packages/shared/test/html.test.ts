import { visibleText } from '../src/html/index.ts';

test.each([
  '<iframe src="x"><p>Your browser can&#8217;t show <a href="y">this</a>.</p></iframe>',
  '<noframes><p>Frames &amp; more</p></noframes>',
  '<noembed><b>No</b></noembed>',
  '<script>if (a<b) run()</script>',
  '<iframe src="x"/>',
  '<script src="x"/>',
  '<style/>',
])('%s gives no text, and hides nothing after it', (embed) => {
  expect(visibleText(`<p>Before.</p>${embed}<p>Salt &amp; pepper.</p>`).trim()).toBe('Before. Salt & pepper.');
});
