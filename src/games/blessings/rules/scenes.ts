import type { Changes, Checks } from '../../../engine/chart.ts';
import { expire } from '../../../engine/clock.ts';
import type { Move } from '../actions.ts';
import { WORLD_NAMES } from '../content/blessings.ts';
import type { Tale } from '../state.ts';
import { fairyOf, NO_FAIRY, spellsOf } from './find.ts';
import { called } from './names.ts';

/** A curse, whether the fairy's own or that of a being (`cursed`), sheds 1 Misfortune once a scene. */
export function whyNotShed(tale: Tale, fairy: string, cursed: string): string | undefined {
  if (tale.scene!.indulged.includes(cursed))
    return 'That curse has had its way in this scene. It can again in the next.';
  if (!fairyOf(tale, fairy)!.misfortune) return `${called(tale, fairy)} has no Misfortune to shed.`;
}

export function shed(tale: Tale, fairy: string, cursed: string): void {
  tale.scene!.indulged.push(cursed);
  fairyOf(tale, fairy)!.misfortune--;
}

export const sceneChecks: Checks<Tale, Move> = {
  startScene: (tale) =>
    !tale.fairies.some(({ blessings }) => blessings.length) &&
    'A scene needs a fairy. Add a player and give them their blessings first.',
  followMoral: (tale, { fairy }) => !fairyOf(tale, fairy) && NO_FAIRY,
  giveIn: (tale, { fairy }) => (fairyOf(tale, fairy) ? whyNotShed(tale, fairy, fairy) : NO_FAIRY),
  correctWorld: (tale, { world }) => tale.scene!.world === world && `This scene is already in ${WORLD_NAMES[world]}.`,
};

export const sceneChanges: Changes<Tale, Move> = {
  setMoral(tale, { moral }) {
    tale.moral = moral;
  },
  startScene(tale, { world, setting = '' }) {
    tale.scenes++;
    tale.scene = { world, setting, indulged: [] };
    tale.closing = '';
  },
  describeScene(tale, { setting }) {
    tale.scene!.setting = setting;
  },
  correctWorld(tale, { world }) {
    tale.scene!.world = world;
  },
  endScene(tale, { summary = '' }) {
    tale.scene = null;
    tale.closing = summary;
    tale.spells = tale.spells.filter((spell) => spell.magic !== 'Shapechange' || spell.scenes > 1);
    for (const form of spellsOf(tale, 'Shapechange')) form.scenes--;
  },
  passTime(tale, { hours }) {
    tale.now += hours;
    tale.spells = expire(tale.spells, tale.now).lasting;
  },
  followMoral(tale, { fairy }) {
    fairyOf(tale, fairy)!.fortune++;
  },
  giveIn: (tale, { fairy }) => shed(tale, fairy, fairy),
  endTale(tale, { text = '' }) {
    tale.closing = text;
  },
};
