// Retold from Geasa by Jonathan Lavallee, under CC BY-SA 3.0: see LICENSE.md in this folder.
import type { Rule } from '../../../engine/reference.ts';

function section(name: string, ...parts: Omit<Rule, 'section'>[]): Rule[] {
  return parts.map((part) => ({ ...part, section: name }));
}

export const rules: Rule[] = [
  ...section(
    'Making characters',
    {
      id: 'G1',
      title: 'Players and seats',
      text: 'There is no GM. Each player has a seat and plays two characters: a Person and a Fae. One player is The First, and every round starts with them.',
      rulings: [
        'The table seats 2 to 8, and seats can be reordered between scenes.',
        'A player without Elements is not in play. The spotlight skips them, and they roll six dice once they have Elements.',
        'The spotlight also skips a player who is away. A stand-in runs their Fae and NPPs, or their Fae gives its dice back.',
      ],
      steps: ['seats', 'first'],
      brief: 'Everyone plays a Person who wants something, and a Fae who uses someone else’s Person.',
    },
    {
      id: 'G2',
      title: 'The order of set-up',
      text: 'Choose The First. Then go round for each Person’s story, Elements, Goals and Supports, for the Fae, and for their deals. Everyone rolls, scenes follow, and an epilogue closes the tale. Any answer can be given or changed at any point of set-up.',
      steps: ['stories'],
    },
    {
      id: 'G3',
      title: 'Elements',
      text: 'A Person is made of Head (wit and guile), Heart (love and pity), Life (hope and daring) and Loins (hunger and drive). One is 4, one is 3, and the other two are 2. Higher is better.',
      steps: ['elements'],
      brief: 'Share 4, 3, 2 and 2 among Head, Heart, Life and Loins. Higher is better.',
    },
    {
      id: 'G4',
      title: 'Goals and links',
      text: 'Go round the table one Goal at a time, until each Person has at least two and ideally three. A Goal or a Support can be linked to another Person, a Fae or a Goal, as an ally or an obstacle. The more links, the more scenes you have a part in.',
      steps: ['goals'],
    },
    {
      id: 'G5',
      title: 'Supports',
      text: 'A Person has up to six Supports: one at 3, two at 2 and three at 1. Each is people you know, the way you are, a thing you own or a skill you have. A 1 is broad, and a 3 is one particular thing.',
      steps: ['supports'],
      brief: 'One at 3, two at 2, three at 1. The higher, the narrower.',
    },
    {
      id: 'G6',
      title: 'The Fae',
      text: 'A Fae answers three questions. Who are you? What do you want? What makes you weak? Fae do not act on the world themselves: they have Persons for that.',
      steps: ['fae'],
    },
    {
      id: 'G7',
      title: 'Deals',
      text: 'In a deal, a Fae grants a Person a power. A Fae never deals with its own player’s Person, and a pair has one deal at most. Start with one deal for each Fae. More can be struck at any time, even in a conflict, so a Person can owe several Fae and a Fae can own several Persons.',
      rulings: ['Striking a deal moves no dice, except any 6s in the Person’s pool.'],
      steps: ['deals'],
      brief: 'A Fae grants a power to another player’s Person. More deals can be struck at any time.',
    },
    {
      id: 'G8',
      title: 'Beginning play',
      text: 'When the characters are ready, everyone rolls and the first scene is set.',
      rulings: [
        'Play can begin once two players have Elements. Anything else can be filled in later.',
        'A Support slot stays used, whatever a Fae does to the Support in it.',
      ],
    },
  ),
  ...section(
    'Dice',
    {
      id: 'G9',
      title: 'Six dice each',
      text: 'A Person owns exactly six dice, and rolls them all as play opens. Each is always in their pool showing a face, bid, held by a Fae, or waiting to be rolled. Low dice win your own conflicts, and high dice spoil other people’s.',
      steps: ['opening'],
      brief: 'Roll six dice and leave them as they fell. Low dice succeed, and high dice make others fail.',
    },
    {
      id: 'G10',
      title: 'Sixes',
      text: 'A 6 goes straight to a Fae that the Person has a deal with, whenever it is rolled.',
      rulings: [
        'With several deals the table picks a Fae for each 6, the oldest deal by default.',
        'With no deal a 6 stays in the pool as a failure die, until a Fae strikes one and takes it.',
      ],
      brief: 'Every 6 that you roll goes to a Fae that you have a deal with.',
    },
    {
      id: 'G11',
      title: 'Power',
      text: 'A Fae’s Power is the number of dice that it holds. Each of them still belongs to the Person it came from.',
      brief: 'A Fae has 1 Power for each die that it holds.',
    },
    {
      id: 'G12',
      title: 'Dice that are owed',
      text: 'Dice that come back to a player are rolled before they are used.',
      rulings: [
        'Rolls are entered in any order, all of one player’s dice at once. Until then that player cannot bid, use a Support or pass.',
        'Nothing else waits. The table can move on, and what is owed stays owed.',
        'A later session opens with the dice laid out as recorded or, if the table prefers, with the pools rolled afresh.',
      ],
    },
  ),
  ...section(
    'Scenes',
    {
      id: 'G13',
      title: 'The spotlight',
      text: 'The spotlight goes round from The First. Its player sets a scene for their Person, following on from their last one, and everyone plays it until a lull or a cliffhanger. A scene cannot end in a conflict whose outcome has not been told.',
      rulings: ['The table can give the spotlight to someone else. The round goes on from them.'],
      steps: ['between', 'scene'],
      brief: 'Take turns to set a scene for your Person. The others join as Persons, NPPs or Fae.',
    },
    {
      id: 'G14',
      title: 'Non Player Persons',
      text: 'Anyone but the spotlight player can take up an NPP, and keeps them for the rest of the game. An NPP who enters their own player’s scene passes to another player for good. Opposing someone with an NPP is how you get to re-roll your high dice.',
      brief: 'Whoever takes up an NPP keeps them, until they enter that player’s own scene.',
    },
  ),
  ...section(
    'Conflicts',
    {
      id: 'G15',
      title: 'The Element',
      text: 'A conflict sets the spotlight Person against at least one other player, as an NPP or as their own Person. The table picks the Element that fits, and in a dispute the other players decide. A fight goes by its cause: tactics is Head, an insult Heart, desperation Life and desire Loins. The spotlight Person’s value in that Element, after any broken Geasa, is the target.',
      rulings: [
        'The target stays fixed for the conflict.',
        'A conflict can be called off before the first bid or Support.',
      ],
      steps: ['element'],
      brief: 'Pick the Element that fits. The spotlight Person’s value in it is the target.',
    },
    {
      id: 'G16',
      title: 'Bidding',
      text: 'Turns go round from the spotlight. On yours, bid one die from your pool, use a Support, or pass, and say what your character does. A die at or under the target is a success and any other is a failure, whoever bids it.',
      rulings: [
        'The turn can be handed to anyone in play, and an outsider who takes it joins the conflict. That clears no passes, and the round goes on from them.',
      ],
      steps: ['bidding'],
      brief: 'In turn, bid a die, use a Support or pass. At or under the target succeeds, whoever bids it.',
    },
    {
      id: 'G17',
      title: 'Fae magic',
      text: 'A 1 bid by the spotlight Person is Fae magic. Tell how the granted power helps: the bidding ends, the spotlight wins whatever the tally, and the die goes to the Fae whose power it was. By the house rule of plain ones, the spotlight may bid a 1 as an ordinary die instead.',
      rulings: [
        'A 1 from anyone else, or from a Person with no deal, is an ordinary die.',
        'Magic works even at a target of 0.',
      ],
      brief: 'The spotlight’s 1 wins at once, and goes to the Fae whose power was used.',
    },
    {
      id: 'G18',
      title: 'Using a Support',
      text: 'Say how the Support helps. If a majority of the table agrees (a tie refuses it), roll as many spare dice as its value. Only those that help you count, and 1s and 6s are not special. NPPs have no Supports. By the house rule of one Support, the whole conflict has only one.',
      rulings: [
        'A refused Support costs neither the turn nor the use.',
        'Each Person can use one Support in a conflict.',
        'A Person outside the spotlight says which side they help. Against the spotlight, their dice over the target count as their failures.',
      ],
      brief: 'Once in a conflict, if most agree: roll its value in spare dice, and count those that help.',
    },
    {
      id: 'G19',
      title: 'The end of the bidding',
      text: 'The bidding ends when the side that is behind gives up: the spotlight passes without being ahead, or is ahead and everyone else has passed since the last die or Support. No die can be added afterwards.',
      rulings: ['Any other pass only skips that turn.'],
      brief: 'It ends when the side that is behind passes. In a tie, the spotlight is behind.',
    },
    {
      id: 'G20',
      title: 'The outcome',
      text: 'With more successes than failures, the spotlight player tells what happens. Otherwise, ties included, it is told by the other player with the most failures.',
      rulings: ['The table picks among those who are level.'],
      steps: ['outcome'],
      brief: 'More successes: the spotlight narrates. Otherwise, the other player with most failures does.',
    },
    {
      id: 'G21',
      title: 'The re-roll',
      text: 'The spotlight re-rolls every die that they bid, except a 1 spent on magic. The others re-roll their failures and take their successes back unchanged. Sixes go to the Fae, and the scene goes on.',
      steps: ['reroll'],
      brief: 'The spotlight re-rolls all that they bid. The others re-roll failures and keep successes.',
    },
  ),
  ...section(
    'The Fae',
    {
      id: 'G22',
      title: 'Spending Power',
      text: 'At any time, even in a conflict, a Fae can spend Power on a Person that it has a deal with. 1 lays a Geis. 2 lowers a Support by one, and at zero it is gone for good. 3 takes control of one action. 4 lowers an Element by one. 5 buys two of those, and 6 buys three.',
      rulings: [
        'The two or three effects are different ones, and never cost more than they would one by one.',
        'An Element never falls below 1.',
      ],
      brief: '1: a Geis. 2: lower a Support. 3: control one action. 4: lower an Element. 5: two. 6: three.',
    },
    {
      id: 'G23',
      title: 'Spent dice',
      text: 'The dice that a Fae spends go back to their owners, who roll them at once. A 6 goes straight back to a Fae.',
      rulings: [
        'A Fae that holds several Persons’ dice picks which to spend: by default the victim’s, then the others’ from the first seat.',
        'Dice that come back during the bidding can be bid.',
      ],
      brief: 'Spent dice go home, and are rolled at once.',
    },
    {
      id: 'G24',
      title: 'Rewards',
      text: 'A pleased Fae can give dice back for nothing, at any time. They are rolled at once.',
    },
    {
      id: 'G25',
      title: 'Geasa',
      text: 'A Geis is a compulsion (you must) or an abstention (you can’t). It names a deed, perhaps when it applies, a penalty, and a way out, which is a task or a length of time. No Geis is permanent. It binds, may be broken once, and is lifted whether broken or not.',
      rulings: [
        'The Power is spent at once and the words can follow. A Geis is unfinished until it has a way out.',
        'The penalty holds only while the Geis is broken, and the way out lifts all of it.',
        'A penalty can touch the dice: every Element counts as 2, or only dice under the Element succeed. With both the target is 1, and the same one twice counts once.',
      ],
      brief: '“You must (or can’t) … when … or else … until …” There is always a way out.',
    },
    {
      id: 'G26',
      title: 'Demands and weaknesses',
      text: 'A Fae can break in at any time with a demand that only its Person hears. The Person obeys or refuses. Refusing tempts the Fae to spend its Power, which is how a player gets dice back. A Fae that meets its weakness is distracted by it. Neither moves any dice.',
      rulings: ['A Fae stays distracted until the table says otherwise, or the scene ends.'],
      brief: 'Short of dice? Say no to a Fae that holds them, and make it spend them.',
    },
  ),
  ...section(
    'Ending',
    {
      id: 'G27',
      title: 'The epilogue',
      text: 'The tale ends when the table feels that it has. It need not end happily.',
      rulings: [
        'It ends between scenes. Each Goal and each Fae’s want is marked won, lost or left open, and each player has a closing line.',
      ],
      steps: ['epilogue'],
    },
    {
      id: 'G28',
      title: 'Ideas',
      text: 'Anyone who is stuck can take an idea for a Person, a Goal, a Support, a Fae, a want, a weakness, a power, a scene or a Geis. Each table has 36 entries: roll two dice, or take one at random.',
      rulings: ['These tables are Faelight’s own, and not the book’s.'],
    },
  ),
];
