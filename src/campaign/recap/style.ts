const TINTS = [
  ['#a62c4d', '#f792ab'],
  ['#1a5f9c', '#87c1f7'],
  ['#2c6823', '#a4d886'],
  ['#7d5600', '#f2cd66'],
  ['#6b3fb0', '#c6a8f7'],
  ['#0c6664', '#72d9cf'],
  ['#9f4211', '#f9a771'],
  ['#4d5668', '#d3d7e2'],
];

/** Every rule is under `.recap`, so that the same markup can stand alone in a file and inside the console. */
export const STYLE = `
.recap { --gold: light-dark(#75500a, #e9c578); --soft: light-dark(#5d5468, #b8afc6); --leaf: light-dark(#fffcf4, #1d1a2e);
  max-width: 44rem; margin: 0 auto; color: light-dark(#241d2e, #f3ead6); overflow-wrap: anywhere;
  font: 1.1rem/1.55 'Source Sans 3', 'Iowan Old Style', 'Palatino Linotype', Georgia, serif }
.recap :is(h1, h2, h3) { font-family: Fraunces, 'Iowan Old Style', Georgia, serif; font-weight: 600; line-height: 1.2; break-after: avoid }
.recap h1 { margin: 0; font-size: 2.4em; text-align: center }
.recap h2 { margin: 1.8em 0 .4em; font-size: 1.5em; text-align: center }
.recap h3 { margin: 1.5em 0 .4em; font-size: 1.15em }
.recap h3.chapter { font-size: 1.3em; text-align: center; color: var(--gold) }
.recap p, .recap li { margin: 0 0 .7em; unicode-bidi: plaintext; text-align: left }
.recap p span { white-space: pre-line; unicode-bidi: isolate }
.recap ul { margin: 0; padding: 0 0 0 1.2em; list-style: '❧  ' }
.recap li { margin-bottom: .35em }
.recap li::marker { color: var(--gold) }
.recap .under { color: var(--soft); font-style: italic; text-align: center; break-after: avoid }
.recap .dice { color: var(--soft); font-size: .85em }
.recap .note { padding-left: .9em; border-left: 2px solid var(--gold); font-style: italic }
.recap .starred { font-weight: 600 }
.recap .starred::before { content: '★ '; color: var(--gold) }
.recap footer { margin-top: 2.5em; padding-top: .6em; border-top: 1px solid var(--soft); color: var(--soft); font-size: .8em }
.recap figure { margin: 1em 0; break-inside: avoid }
.recap figcaption { color: var(--soft); font-size: .85em; text-align: center }
.recap svg { display: block; width: 100%; font-size: 12px; text-anchor: middle }
.recap svg * { fill: currentColor }
.recap svg .lost { stroke: currentColor; stroke-width: 2; stroke-linecap: round }
.recap svg .thread { stroke: currentColor; opacity: .35 }
.recap svg .bead { fill: var(--leaf); font-weight: 600 }
.recap svg .side { text-anchor: start }
.recap svg .head { font-style: italic }
.recap .tint { color: var(--gold) }
${TINTS.map(([light, dark], n) => `.recap .tint-${n} { color: light-dark(${light}, ${dark}) }`).join('\n')}
@media print { .recap { color-scheme: light; max-width: none; color: #000; font-size: 11pt } }
`;
