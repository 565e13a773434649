export type Places = Map<SVGElement, DOMRect>;

export function diceIn(room: HTMLElement): Places {
  const dice = matchMedia('(prefers-reduced-motion: reduce)').matches
    ? []
    : room.querySelectorAll<SVGElement>('.die[data-colour]');
  return new Map([...dice].map((die) => [die, die.getBoundingClientRect()]));
}

/** Flies each die that has appeared from where one of its colour has gone, so that no game has to track its dice. */
export function travel(before: Places, room: HTMLElement): void {
  const gone = [...before.keys()].filter((die) => !die.isConnected);
  if (!gone.length) return;
  const arrived = [...diceIn(room)].filter(([die]) => !before.has(die));
  // Like is paired with like first, so that only a die that has really moved goes far.
  for (const traits of [['colour', 'face'], ['colour']]) {
    for (const [die, to] of [...arrived]) {
      const index = gone.findIndex(({ dataset }) => traits.every((trait) => dataset[trait] === die.dataset[trait]));
      if (index < 0) continue;
      fly(die, before.get(gone.splice(index, 1)[0]!)!, to);
      arrived.splice(
        arrived.findIndex(([each]) => each === die),
        1,
      );
    }
  }
}

function fly(die: SVGElement, from: DOMRect, to: DOMRect): void {
  const x = from.x + from.width / 2 - to.x - to.width / 2;
  const y = from.y + from.height / 2 - to.y - to.height / 2;
  if (!to.width || Math.hypot(x, y) < 2) return;
  const start = `translate(${x}px, ${y}px) scale(${from.width / to.width})`;
  die.animate({ transform: [start, 'none'] }, { duration: 550, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' });
}
