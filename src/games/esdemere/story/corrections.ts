import { byId } from '../../../engine/things.ts';
import { counted, sentence, signed } from '../../../engine/words.ts';
import { characterOf, factsOf, isCharacter, nameOf, personOf } from '../rules/find.ts';
import { facing } from '../rules/turns.ts';
import { begunOf } from '../rules/year.ts';
import { detail, secret, appended, type Tellers } from './line.ts';

export const correctionTellers: Tellers = {
  reword({ owner, text }, { after }) {
    const person = personOf(after, owner)!;
    const said = `A line of ${person.name}’s sheet was reworded: ${sentence(text)}`;
    return [isCharacter(person) ? detail('edit', [owner], said) : secret(said)];
  },
  retell({ episode, title, scene, setting, stakes }, { after, step }) {
    const words = appended(title, 'Episode: ') + appended(scene, 'Scene: ') + appended(setting, 'Setting: ');
    const said = `The words were changed.${words}${appended(stakes, 'Stakes: ')}`;
    return [(episode ?? after.episode) > begunOf(after, step) ? secret(said) : detail('edit', [], said)];
  },
  correctFact({ owner, fact, points }, { before }) {
    const person = personOf(before, owner)!;
    const was = byId(factsOf(person), fact)!;
    const now = points ? `is ${signed(Math.sign(was.points) * points)}, not ${signed(was.points)}` : 'is gone';
    const said = `Correction: ${person.name}’s “${was.name}” ${now}.`;
    return [isCharacter(person) ? detail('correction', [owner], said) : secret(said)];
  },
  correctExperience({ character }, { before, after }) {
    const [was, now] = [characterOf(before, character), characterOf(after, character)];
    const held = `${now.positive} positive and ${now.negative} negative experience, not ${was.positive} and ${was.negative}`;
    return [detail('correction', [character], `Correction: ${now.name} holds ${held}.`)];
  },
  correctPoints({ side, points }, { before }) {
    const was = byId(before.conflict!.sides, side)!.points;
    return [
      detail('correction', [side], `Correction: ${nameOf(before, side)} has ${counted(points, 'point')}, not ${was}.`),
    ];
  },
  correctWager({ points }, { before }) {
    const [{ id }] = facing(before.conflict!);
    return [
      detail('correction', [id], `Correction: ${nameOf(before, id)} wagered ${points}, not ${before.conflict!.wager}.`),
    ];
  },
};
