/**
 * Spells out every control character but the newline, such as ESC as `\u001b`, so that text from a file cannot drive a
 * terminal. JSON stays valid and keeps its value.
 */
export const escapeControls = (text: string): string =>
  text.replace(/[^\P{Cc}\n]/gu, (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, '0')}`);
