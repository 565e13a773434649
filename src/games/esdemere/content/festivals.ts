export interface Festival {
  name: string;
  season: string;
  /** What the day is, for the TV, the calendar and the reference. */
  about: string;
  /** The first sentence of its chapter in the chronicle. */
  opening: string;
}

export const FESTIVALS: readonly Festival[] = [
  {
    name: 'The New Year’s Revel',
    season: 'Midwinter',
    about:
      'Wrapped in furs and warmed by spiced wine, the city crowds its great square to mend old wrongs and make new vows.',
    opening: 'The year began in frost and spiced wine, with all Esdemere crowded into the square.',
  },
  {
    name: 'The Feast of the Mother of the Mountains',
    season: 'Lambing time',
    about:
      'Flocks are blessed, the basilica sings and the rectory dines. Then the shepherds climb home, and smugglers follow.',
    opening: 'The passes opened, the flocks were blessed, and not everyone who left with the shepherds kept sheep.',
  },
  {
    name: 'The Feast of St. Wirrol',
    season: 'Early spring',
    about: 'Spring arrives with pranks and a ball, and toasts to Prince Rupert the Grey, who lifted the siege of 859.',
    opening: 'Spring came in on St. Wirrol’s Day, when no door, chair or compliment could be trusted.',
  },
  {
    name: 'The Blessing of the Fleet',
    season: 'Late spring',
    about:
      'The Prince takes the sea for his bride. The taverns empty, and every merchant house tries to outshine the next.',
    opening: 'The Prince rowed out to wed the sea, and the merchant houses lined the quays in all their silk.',
  },
  {
    name: 'St. Beltram’s Eve',
    season: 'Early summer',
    about:
      'With the seed in the ground, the town carries its baskets up the hills and dances among bonfires after dusk.',
    opening: 'The planting was done, and on St. Beltram’s Eve the hills above the city burned with bonfires.',
  },
  {
    name: 'The Solstice Dance',
    season: 'Midsummer',
    about: 'An open-air dance for the day that will not end, and for the little night that follows it.',
    opening: 'On the longest day the whole city danced out of doors, and nobody meant to waste the night.',
  },
  {
    name: 'Carnival',
    season: 'Late summer',
    about: 'Masks fill the waterfront. For one hot night, anybody may be somebody else.',
    opening: 'Carnival came down to the waterfront, and not one face there was its owner’s.',
  },
  {
    name: 'Ste. Hollerid’s Day',
    season: 'Early autumn',
    about: 'Sweethearts are blessed and keepsakes change hands, while the city notes who gave what to whom.',
    opening: 'On Ste. Hollerid’s Day the lovers traded tokens, and everybody else kept count.',
  },
  {
    name: 'The Storm King’s Feast',
    season: 'Late autumn',
    about: 'As the light fails, the drowned are named, and those who came home lay their plenty on a common table.',
    opening: 'The days drew in, and the city sat down at the Storm King’s table to name its drowned.',
  },
  {
    name: 'The Masked Ball',
    season: 'The shortest day',
    about: 'Candles and music against the longest dark. The year goes out in masks, better behaved than at Carnival.',
    opening: 'On the darkest night of the year, Esdemere lit every candle it had and put on its masks.',
  },
];
