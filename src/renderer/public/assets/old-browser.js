// In the oldest JavaScript there is, so that a browser that cannot run the page can still say so.
if (!window.CSS || !CSS.supports('color', 'color-mix(in srgb, red, red)') || ![].toSorted) {
  document.documentElement.setAttribute('data-too-old', '');
  document.body.style.cssText = 'margin:0;padding:10%;background:#0d0c1a;color:#f6eedb;font:32px/1.4 sans-serif';
  document.body.textContent =
    'This browser is too old for Faelight, which needs Chrome 111, Safari 16.4 or Firefox 115. ' +
    'Update it, or join the TV to the laptop with a cable.';
}
