import Brain from '@lucide/svelte/icons/brain';
import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
import Drama from '@lucide/svelte/icons/drama';
import Flame from '@lucide/svelte/icons/flame';
import Flower from '@lucide/svelte/icons/flower';
import Heart from '@lucide/svelte/icons/heart';
import MountainSnow from '@lucide/svelte/icons/mountain-snow';
import Sailboat from '@lucide/svelte/icons/sailboat';
import Sun from '@lucide/svelte/icons/sun';
import Swords from '@lucide/svelte/icons/swords';
import VenetianMask from '@lucide/svelte/icons/venetian-mask';
import Wine from '@lucide/svelte/icons/wine';

/** Each festival's sign, and the colour of its pane in the wheel. */
export const PANES = [
  { Icon: Wine, glass: '#8fb4f2' },
  { Icon: MountainSnow, glass: '#86d3e3' },
  { Icon: Flower, glass: '#8fdca6' },
  { Icon: Sailboat, glass: '#5fcfc2' },
  { Icon: Flame, glass: '#f7a05e' },
  { Icon: Sun, glass: '#f5d264' },
  { Icon: Drama, glass: '#f27f7f' },
  { Icon: Heart, glass: '#f59ac6' },
  { Icon: CloudLightning, glass: '#a5a8e8' },
  { Icon: VenetianMask, glass: '#c99bf5' },
];

export const STAT_ICONS = { mind: Brain, body: Swords, spirit: Heart };
