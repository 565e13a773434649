import { byId } from '../../../engine/things.ts';
import { clause, counted, sentence, signed } from '../../../engine/words.ts';
import { FESTIVALS } from '../content/festivals.ts';
import { TERM, type Kind, type Term } from '../content/terms.ts';
import { characterOf, nameOf, opponentOf } from '../rules/find.ts';
import { detail, rated, secret, statsIn, appended, told, type Tellers } from './line.ts';

const GAINED: Record<Kind, string> = {
  skill: 'learned something new',
  equipment: 'came by something useful',
  relationship: 'formed a new tie',
};

const MARKED: Record<Term, string> = {
  short: 'paid for it through the rest of the festival',
  long: 'took a hurt that would last to the end of the year',
  permanent: 'was marked for life',
};

export const peopleTellers: Tellers = {
  setHouseRules(_, { after: { houseRules } }) {
    const points = counted(houseRules.factPoints, 'point');
    const taken = houseRules.gainTaken ? 'gained' : 'gone';
    const penalty = houseRules.penaltyPerPoint ? '1 for each point' : '1';
    const text = `House rules: ${points} of facts to start, points taken are ${taken}, and held negative experience lowers the die by ${penalty}.`;
    return [detail('setup', [], text)];
  },
  addCharacter({ character, player, description }, { after, step }) {
    const name = nameOf(after, character);
    const seated = detail('setup', [character], name === player ? `${player} joined.` : `${player} joined as ${name}.`);
    if (step === 'making') return [seated];
    return [seated, told('character', [character], `${name} entered the story.${appended(description)}`)];
  },
  describeCharacter({ character }, { after }) {
    const { name, player, description } = characterOf(after, character);
    return [detail('edit', [character], `${name}, played by ${player}, was described anew.${appended(description)}`)];
  },
  removeCharacter: ({ character }, { before, step }) => [
    told('character', [character], `${nameOf(before, character)} left the story.`, { detail: step === 'making' }),
  ],
  setStats(action, { before }) {
    const { id, name, stats } = characterOf(before, action.character);
    return stats
      ? [detail('correction', [id], `Correction: ${name} has ${statsIn(action)}, not ${statsIn(stats)}.`)]
      : [detail('setup', [id], `${name} had ${statsIn(action)}.`)];
  },
  addFact({ character, fact, kind }, { after }) {
    const { name, facts } = characterOf(after, character);
    return [detail('fact', [character], `${name} started with the ${kind} ${rated(byId(facts, fact)!)}.`)];
  },
  // Goals set before the year opens are told again in its first chapter.
  addGoal: ({ character, text }, { after, step }) => [
    told('goal', [character], `${nameOf(after, character)} made a vow: ${sentence(text)}`, {
      detail: step === 'making',
    }),
  ],
  dropGoal({ character, goal }, { before, step }) {
    const { name, goals } = characterOf(before, character);
    const text = `${name} gave up a vow: ${sentence(byId(goals, goal)!.text)}`;
    return [told('goal', [character], text, { detail: step === 'making' })];
  },

  spendExperience({ character, fact, points }, { before, after }) {
    const { name, facts } = characterOf(after, character);
    const bought = byId(facts, fact)!;
    const grew = byId(characterOf(before, character).facts, fact) ? 'built on an old strength' : GAINED[bought.kind];
    return [
      told('experience', [character], `${name} ${grew}: ${sentence(bought.name)}`),
      detail('experience', [character], `${name} spent ${points} positive experience, and had ${rated(bought)}.`),
    ];
  },
  takeDamage({ character, damage, term, points }, { after }) {
    const { name, damage: all } = characterOf(after, character);
    const hurt = byId(all, damage)!;
    const cost = `${signed(hurt.points)} ${TERM[term].lasts}`;
    return [
      told('damage', [character], `${name} ${MARKED[term]}: ${sentence(hurt.name)}`),
      detail(
        'damage',
        [character],
        `${name} bought off ${points} negative experience with ${clause(hurt.name)}, ${cost}.`,
      ),
    ];
  },

  prepare: ({ episode, notes }, { after }) => [
    secret(`Notes for ${FESTIVALS[(episode ?? after.episode) - 1]!.name}: ${sentence(notes || 'none')}`),
  ],
  addOpponent: (action, { after }) => [
    secret(`${nameOf(after, action.opponent)} joined the roster, with ${statsIn(action)}.${appended(action.notes)}`),
  ],
  improviseOpponent: ({ opponent, points }, { after }) => [
    secret(`${nameOf(after, opponent)} was made up on the spot, with ${counted(points, 'point')}.`),
  ],
  keepOpponent: ({ opponent }, { after }) => [secret(`${nameOf(after, opponent)} was kept on the roster.`)],
  describeOpponent: ({ opponent, notes }, { after }) => [
    secret(`${nameOf(after, opponent)} was described anew.${appended(notes)}`),
  ],
  setOpponentStats: (action, { after }) => [secret(`${nameOf(after, action.opponent)} now had ${statsIn(action)}.`)],
  addOpponentFact({ opponent, fact }, { after }) {
    const { name, facts } = opponentOf(after, opponent);
    return [secret(`${name} was given the fact ${rated(byId(facts, fact)!)}.`)];
  },
  removeOpponent: ({ opponent }, { before }) => [secret(`${nameOf(before, opponent)} left the roster.`)],
};
