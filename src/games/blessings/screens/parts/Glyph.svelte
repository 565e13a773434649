<!-- @component The sign of a blessing, of luck or of a challenge, as tall as the text beside it. -->
<script lang="ts" module>
  import Bird from '@lucide/svelte/icons/bird';
  import CloudLightning from '@lucide/svelte/icons/cloud-lightning';
  import Clover from '@lucide/svelte/icons/clover';
  import Eye from '@lucide/svelte/icons/eye';
  import Feather from '@lucide/svelte/icons/feather';
  import Flag from '@lucide/svelte/icons/flag';
  import Flame from '@lucide/svelte/icons/flame';
  import Hammer from '@lucide/svelte/icons/hammer';
  import Heart from '@lucide/svelte/icons/heart';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import MoonStar from '@lucide/svelte/icons/moon-star';
  import Mountain from '@lucide/svelte/icons/mountain';
  import Rabbit from '@lucide/svelte/icons/rabbit';
  import Rose from '@lucide/svelte/icons/rose';
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import VenetianMask from '@lucide/svelte/icons/venetian-mask';
  import WandSparkles from '@lucide/svelte/icons/wand-sparkles';

  const GLYPHS = {
    Strong: Hammer,
    Nimble: Feather,
    Alert: Eye,
    Hardy: Mountain,
    Attractive: Rose,
    Wise: MoonStar,
    'Well-Spoken': ScrollText,
    Clever: KeyRound,
    Brave: Flame,
    Cunning: VenetianMask,
    Conjure: WandSparkles,
    Glamer: Sparkles,
    Shapechange: Rabbit,
    Summon: Bird,
    Enchant: Heart,
    Fortune: Clover,
    Misfortune: CloudLightning,
    opponent: Swords,
    task: Flag,
  };
</script>

<script lang="ts">
  let { of }: { of: keyof typeof GLYPHS } = $props();
  const Icon = $derived(GLYPHS[of]);
</script>

<span><Icon size="1em" strokeWidth={1.8} /></span>

<style>
  span {
    display: inline-flex;
    flex: none;
    color: var(--glyph, var(--accent));
    vertical-align: -0.14em;
  }
</style>
