/** The script of /console. The key is kept for as long as the tab is open, and in no cookie. */
import { html } from 'htl';
import { Api } from './api.ts';
import { form, submitButton, textField } from './controls.ts';
import { Shell } from './shell.ts';

const STORED_KEY = 'nextread-console-key';

function signOut(): void {
  sessionStorage.removeItem(STORED_KEY);
  location.reload();
}

function askForKey(): void {
  const field = textField('Write key', '', { type: 'password', autocomplete: 'current-password', required: true });
  // A password manager files the key under this name.
  const account = html`<input hidden autocomplete="username" value="nextread">`;
  const refusal = html`<p role="alert" class="warning"></p>` as HTMLElement;
  async function signIn(): Promise<void> {
    const key = field.value().trim();
    await new Api(key).choices();
    sessionStorage.setItem(STORED_KEY, key);
    // A new document, since a second submit may be under way.
    location.reload();
  }
  const submit = () => void signIn().catch((error: Error) => refusal.replaceChildren(error.message));
  document.body.replaceChildren(
    html`<main class="sign-in"><h1>nextread console</h1>${form(submit, account, field.element, refusal, submitButton('Sign in'))}
      <p class="note">The key is the server's NEXTREAD_API_KEY, or else is in the file keys/write.key of its workspace.</p></main>`!,
  );
  document.querySelector('input')!.focus();
}

const key = sessionStorage.getItem(STORED_KEY);
if (key === null) askForKey();
else void new Shell(new Api(key), signOut).start();
