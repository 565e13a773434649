import type { Rule } from '../../../engine/reference.ts';

export const rules: Rule[] = [
  {
    id: 'B1',
    section: 'Fairies',
    title: 'Blessings',
    text: 'There are five blessings of each kind. Body: Strong, Nimble, Alert, Hardy, Attractive. Mind: Wise, Well-Spoken, Clever, Brave, Cunning. Magic: Conjure, Glamer, Shapechange, Summon, Enchant. Take two of Body and one of Mind, or one of Body and two of Mind, and then one of Magic for each of Body. You may leave all of it to chance.',
    steps: ['setup'],
    brief:
      'Take 2 Body, 1 Mind and 2 Magic, or else 1 Body, 2 Mind and 1 Magic. Body: Strong, Nimble, Alert, Hardy, Attractive. Mind: Wise, Well-Spoken, Clever, Brave, Cunning. Magic: Conjure, Glamer, Shapechange, Summon, Enchant.',
  },
  {
    id: 'B2',
    section: 'Fairies',
    title: 'Curse, luck and the moral',
    text: 'Every fairy has a curse, which is one word for a flaw of character, and keeps count of Fortune and Misfortune. The tale itself has a moral. A whole fairy fits on the two sides of an index card.',
    rulings: ['Fortune and Misfortune both start at 0.'],
    steps: ['setup'],
    brief: 'Each fairy has a one-word curse, Fortune and Misfortune. The tale has a moral.',
  },
  {
    id: 'B3',
    section: 'Scenes',
    title: 'The two worlds',
    text: 'Each scene takes place in one of two worlds. Among mortals a fairy draws on Body and Mind. In the Fairy World, Magic takes the place of Body.',
    steps: ['between'],
    brief: 'Mortal world: Body and Mind. Fairy World: Magic and Mind.',
  },
  {
    id: 'B4',
    section: 'Rolls',
    title: 'The pool',
    text: 'Only players roll. Start with 3 dice, or with 2 if you have more Misfortune than Fortune. Add a die for each blessing that the GM agrees is of use, a die for each Fortune that you spend, and the bonus of a conjured item that helps.',
    rulings: [
      'Misfortune is compared with Fortune before any is spent.',
      'One item helps with a roll, and it may be one that another fairy conjured.',
    ],
    steps: ['acting'],
    brief:
      'Roll 3 dice, or 2 if you have more Misfortune than Fortune. Add 1 for each useful blessing, 1 for each Fortune spent, and a conjured item’s bonus.',
  },
  {
    id: 'B5',
    section: 'Rolls',
    title: 'Effort and effect',
    text: 'Keep enough dice to add up to the difficulty, which is 7 unless something says otherwise. Their total is your effort. Each die that you did not need to keep is 1 effect, whatever it shows.',
    rulings: ['With effect 0 you succeed, but have nothing to spend.', 'A roll that fails leaves no effect dice.'],
    steps: ['acting', 'keeping'],
    brief: 'Keep dice that add up to the difficulty (usually 7). Each die left over is 1 effect.',
  },
  {
    id: 'B6',
    section: 'Rolls',
    title: 'Sixes and ones',
    text: 'Among the effect dice, a 6 earns 1 Fortune and a 1 brings 1 Misfortune, so what to keep is the player’s choice. Faelight proposes the most effect, then the most Fortune, then the least Misfortune. It also lists every other result that is not simply worse than some other.',
    steps: ['keeping'],
    brief: 'A 6 left over is 1 Fortune. A 1 left over is 1 Misfortune.',
  },
  {
    id: 'B7',
    section: 'Scenes',
    title: 'The moral and the curse',
    text: 'Live by the moral when it costs you something, and gain 1 Fortune. Once in each scene you may give in to your curse, and be rid of 1 Misfortune.',
    brief: 'Follow the moral at a cost: +1 Fortune. Give in to your curse, once a scene: −1 Misfortune.',
  },
  {
    id: 'B8',
    section: 'Rolls',
    title: 'Opponents and tasks',
    text: 'An opponent has a Rating of 6, 9, 12, 15 or 18 in each of Body, Mind and Magic. The one that suits what you are doing is your difficulty. Effect wears an opponent down, and carries a task towards its end.',
    rulings: [
      'The GM decides how much effect each opponent or task takes, and it is shown as a track.',
      'A roll that only resists an opponent marks nothing on the track.',
    ],
    brief: 'An opponent’s Body, Mind or Magic Rating is the difficulty. Effect fills the track of an opponent or task.',
  },
  {
    id: 'B9',
    section: 'Magic',
    title: 'Casting',
    text: 'A spell can be cast only in the Fairy World, and only with its blessing, which adds a die as usual. Spend from 1 to 4 effect on what it makes. With effect 0 nothing is made. What a spell leaves stays in play until it runs out or is dismissed, and only the GM moves the story’s clock.',
    rulings: ['Items and illusions stay until they are dismissed.'],
    steps: ['shaping'],
    brief: 'Magic needs its blessing and the Fairy World. Spend 1 to 4 effect on the spell.',
  },
  {
    id: 'B10',
    section: 'Magic',
    title: 'Conjure',
    text: 'Make an item, at difficulty 9. For 1 effect it fits in the hand and adds no dice. For 2 it may be as big as a tree and adds 1 die where it helps; for 3, a house and 2 dice; for 4, a castle and 3 dice.',
    brief:
      'Difficulty 9. The item is handheld (no extra dice), or as big as a tree (+1 die), a house (+2) or a castle (+3).',
  },
  {
    id: 'B11',
    section: 'Magic',
    title: 'Glamer',
    text: 'Weave an illusion. The difficulty is the Magic Rating of whoever it is to fool or, for a player’s fairy, 9 and 3 more for each of their Magic blessings. From 1 to 4 effect make it as big as a man, a tree, a house or a castle. Seeing through it has difficulty 9, and 3 more for each effect spent.',
    rulings: ['An illusion that is aimed at nobody has difficulty 9.'],
    brief:
      'The difficulty is the target’s Magic Rating; for a fairy, 9 and 3 more for each Magic blessing; for nobody, 9. The illusion is as big as a man, tree, house or castle, and is seen through on 12, 15, 18 or 21.',
  },
  {
    id: 'B12',
    section: 'Magic',
    title: 'Shapechange',
    text: 'Take another form, at difficulty 6. From 1 to 4 effect make it as big as a man, a horse, a tree or a dragon, and it has one extra blessing for each. They count in your pools for as long as you wear it.',
    rulings: [
      'A form’s blessings are of Body or Mind, and those of Body count in the Fairy World too.',
      'A form lasts to the end of the scene, and one scene more for each effect that was not spent on it.',
      'A new form replaces the old one.',
    ],
    brief:
      'Difficulty 6. The form is as big as a man, horse, tree or dragon, with 1 to 4 extra blessings. It lasts the scene, and one more for each spare effect.',
  },
  {
    id: 'B13',
    section: 'Magic',
    title: 'Summon',
    text: 'Call up a being, at difficulty 9. From 1 to 4 effect give it that many blessings and keep it for a day, a week, a month or a year. It has a curse of its own, and indulging that rids the summoner of Misfortune.',
    rulings: ['Indulging a being sheds 1 Misfortune, once a scene for each being, apart from your own curse.'],
    brief:
      'Difficulty 9. The being has 1 to 4 blessings, and stays a day, week, month or year. Indulge its curse, once a scene, to shed 1 Misfortune.',
  },
  {
    id: 'B14',
    section: 'Magic',
    title: 'Enchant',
    text: 'Lay a charm on someone, at the same difficulty as Glamer. From 1 to 4 effect hold them for an hour, a day, a week or a month, and the rest is banked. An order that they would object to uses 1 from the bank, and if the bank is empty it breaks the charm. Any other order costs nothing.',
    brief:
      'As difficult as Glamer. The charm holds for an hour, day, week or month, and spare effect is banked. An objectionable order uses 1 from the bank or, if it is empty, breaks the charm.',
  },
];
