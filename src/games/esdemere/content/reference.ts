import type { Rule } from '../../../engine/reference.ts';
import { FESTIVALS } from './festivals.ts';

const CALENDAR = FESTIVALS.map(({ name, about }, index) => `${index + 1}. ${name}. ${about}`).join('\n');

export const rules: Rule[] = [
  {
    id: 'E1',
    section: 'Characters',
    title: 'Three stats',
    text: 'One person is the moderator and plays the city. Everyone else plays a character who lives there, and shares 10 points between Mind, for debate, Body, for combat, and Spirit, for seduction.',
    rulings: ['Each stat has at least 1 point.'],
    steps: ['making'],
    brief: 'Share 10 points between Mind (debate), Body (combat) and Spirit (seduction), with at least 1 in each.',
  },
  {
    id: 'E2',
    section: 'Characters',
    title: 'Facts',
    text: 'Looks and dress cost nothing. Whatever else is true of a character is a fact with a rating, which has no ceiling: a skill, a piece of equipment or a relationship.',
    rulings: [
      'A character starts with 10 points of facts. A house rule can set any other number.',
      'Starting points that are left over can be placed later.',
    ],
    brief: 'Put 10 points into facts: skills, equipment and relationships. Describe yourself freely.',
  },
  {
    id: 'E3',
    section: 'The year',
    title: 'Ten festivals',
    text: `A year is ten episodes of up to an hour, each set at a festival. The first is for making characters, who each take on one or more goals for the year. The clock gives warning of the hour, and never ends an episode itself.\n\n${CALENDAR}`,
    rulings: ['A character with no goal is asked for one, but play does not wait for it.'],
    brief: 'A year is ten episodes of up to an hour, one at each festival. In the first, set one or more goals.',
  },
  {
    id: 'E4',
    section: 'The year',
    title: 'Preparing an episode',
    text: 'The moderator builds each episode from the characters’ goals, facts and damage, with several ways for it to go and something to tempt them off their path. Notes are private. An opponent on the roster is hidden until they enter a conflict, and each of their facts until it is called.',
    rulings: [
      'An opponent made up on the spot has one number for every arena, and leaves when the episode ends unless kept.',
    ],
    steps: ['preparing'],
    brief:
      'The moderator builds episodes from the characters’ goals and facts, and keeps opponents hidden until they appear.',
  },
  {
    id: 'E5',
    section: 'Conflicts',
    title: 'Stakes and arena',
    text: 'What nobody opposes just happens. Otherwise the player says what they want from the conflict, and the moderator accepts those stakes or proposes others. Together they pick the arena: debate changes a mind, combat does harm, and seduction stirs a feeling.',
    rulings: ['A conflict can be called off between turns. Nobody wins, and experience already earned is kept.'],
    steps: ['playing', 'stakes'],
    brief: 'What nobody opposes just happens. Otherwise agree the stakes, then the arena.',
  },
  {
    id: 'E6',
    section: 'Conflicts',
    title: 'Conflict points',
    text: 'Each side adds the arena’s stat to every fact that bears on the matter. The moderator may call in damage, which counts against its owner.',
    rulings: [
      'Where the book lets the moderator call in negative experience, we take it to mean damage.',
      'A side starts with at least 1 point.',
    ],
    steps: ['facts'],
    brief: 'Your points are the arena’s stat, plus facts that apply, less damage called in. At least 1.',
  },
  {
    id: 'E7',
    section: 'Conflicts',
    title: 'Difficulty',
    text: 'Compare the starting points. A lead of 2 or more makes the rolls routine, a tie makes them challenging, and being behind makes them difficult. This holds for the whole conflict, unless the moderator overrules it.',
    rulings: ['The book compares “factors”, which we read as points.', 'A lead of exactly 1 is challenging.'],
    brief: '2 or more ahead is routine. Level or 1 ahead is challenging. Behind is difficult. It is set once.',
  },
  {
    id: 'E8',
    section: 'Conflicts',
    title: 'Wager and roll',
    text: 'Each turn the player wagers from 1 point up to all they have, and rolls one die. A 1 is always A and a 6 always D. When routine, 2 is B and 3 to 5 are C. When challenging, 2 and 3 are B, and 4 and 5 are C. When difficult, 2 to 4 are B and 5 is C.',
    steps: ['wager', 'roll'],
    brief:
      'Wager 1 or more and roll a die. 1 is A, 6 is D. Routine: 2 B, 3–5 C. Challenging: 2–3 B, 4–5 C. Difficult: 2–4 B, 5 C.',
  },
  {
    id: 'E9',
    section: 'Conflicts',
    title: 'The four results',
    text: 'A costs the whole wager and brings 3 negative experience. B either costs half the wager and brings 1 negative, or costs nothing and brings 3. C either brings 1 positive experience, or takes half the wager from the other side. D either brings 3 positive, or brings 1 and takes the whole wager from the other side.',
    rulings: [
      'Halves round up.',
      'Points taken are gone. With a house rule, the player gains them.',
      'The names disaster, setback, success and triumph for A to D are ours.',
    ],
    steps: ['choice'],
    brief:
      'A: lose the wager, 3 negative. B: lose half and 1 negative, or 3 negative. C: 1 positive, or take half. D: 3 positive, or 1 positive and take the whole wager. Halves round up.',
  },
  {
    id: 'E10',
    section: 'Conflicts',
    title: 'Zero points and reserves',
    text: 'An opponent with no points has lost. A player with none may concede, or call up reserves for one last roll: Spirit in combat, Body in debate, Mind in seduction.',
    rulings: [
      'The reserve stat against the other side’s remaining points sets that roll’s difficulty. C or D wins and A or B loses, with the experience of the result’s first option.',
      'A player may also concede before any wager.',
    ],
    steps: ['reserves'],
    brief:
      'An opponent at 0 loses. At 0, concede or roll once on reserves (Spirit in combat, Body in debate, Mind in seduction): C or D wins.',
  },
  {
    id: 'E11',
    section: 'Conflicts',
    title: 'Player against player',
    text: 'Two players’ characters can be in conflict with each other.',
    rulings: [
      'They take turns, beginning with the one who started it. Each has their own difficulty and their own reserves.',
      'Whoever falls to zero goes to their reserves at once.',
    ],
    brief: 'Two players take turns, the starter first, each with their own difficulty and reserves.',
  },
  {
    id: 'E12',
    section: 'Experience',
    title: 'Growing',
    text: 'Experience arrives when the conflict ends, and may be spent then or held for later. Positive experience adds a fact or raises one.',
    rulings: ['Positive and negative experience do not cancel out.', 'One positive point buys one point of a fact.'],
    steps: ['experience'],
    brief: 'Experience arrives when a conflict ends. 1 positive buys 1 point of a new or old fact.',
  },
  {
    id: 'E13',
    section: 'Experience',
    title: 'Holding negative experience',
    text: 'Negative experience that has not been bought off lowers the die, which puts D out of reach.',
    rulings: [
      'It lowers the die by 1, however much is held. With a house rule, by 1 for each point.',
      'Only experience from earlier conflicts counts, and the die never reads less than 1.',
    ],
    brief: 'While you hold negative experience from an earlier conflict, your die reads 1 lower.',
  },
  {
    id: 'E14',
    section: 'Experience',
    title: 'Damage',
    text: 'Negative experience is bought off with damage: a wound, a disgrace or a scar, written as a fact below zero. Each point becomes −3 until the episode ends, −2 until the year ends, or −1 for good. Damage that runs out is removed for you.',
    rulings: [
      'Damage taken between episodes lasts through the next one. Long damage taken after the tenth lasts through the next year.',
    ],
    brief: 'Buy off each negative point with damage: −3 for the episode, −2 for the year, or −1 for good.',
  },
  {
    id: 'E15',
    section: 'The year’s end',
    title: 'The reckoning',
    text: 'After the tenth episode, each goal is judged won, lost or left open. A character who goes on into another year keeps their facts, their experience and their permanent damage.',
    rulings: ['A goal that was left open may be taken up again in the new year.'],
    steps: ['reckoning'],
    brief: 'After ten episodes, judge each goal. Facts, experience and permanent damage go on into a new year.',
  },
];
