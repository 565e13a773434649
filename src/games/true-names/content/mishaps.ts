import type { Authority } from './terms.ts';

/** The tables that a campaign starts with, by the face of the die. */
export const MISHAPS: Record<Authority, readonly string[]> = {
  earth: [
    'Rain follows the caster, and no fire of theirs will catch.',
    'Birds learn the words of the curse and sing them everywhere.',
    'The nearest well turns bitter for all who drink there.',
    'Thorns spring up in the caster’s footprints.',
    'The wind carries the caster’s whispers to the accursed.',
    'Tame beasts will neither carry the caster nor be led.',
  ],
  dead: [
    'One of the dead walks behind the caster, wanting a favour.',
    'All food tastes of ash in the caster’s mouth.',
    'The caster’s shadow goes below as a pledge.',
    'The graves nearby stand open in the morning.',
    'Caster and accursed must dream each other’s dreams.',
    'The dead take one dear memory as their fee.',
  ],
  messenger: [
    'The curse is also delivered to a namesake of the accursed.',
    'One word was misheard, and the curse follows the mistake.',
    'The god wants a shrine, and sends reminders nightly.',
    'A rival god takes the accursed under their wing.',
    'The messenger stays on as a hungry, talkative guest.',
    'The god’s sign burns on the caster’s brow for all to see.',
  ],
  supreme: [
    'The caster is judged too, and their worst deed is made known.',
    'The caster cannot lie while the curse lasts.',
    'The curse spreads to all who share the accursed’s roof.',
    'Every oath that the caster has sworn falls due at once.',
    'The caster feels each pang that the accursed feels.',
    'The wronged come from far away to demand the same justice.',
  ],
};
