const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** "Ana, Ben and Cy" */
export function listed(items: readonly (string | number)[], joiner: 'and' | 'or' = 'and'): string {
  return (joiner === 'and' ? AND : OR).format(items.map(String));
}

/** "1 die", "2 dice" */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function countedDice(count: number): string {
  return counted(count, 'die', 'dice');
}

/** "+2", "−1", "0" */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Closes what somebody typed with a full stop, unless they closed it themselves. */
export function sentence(words: string): string {
  return words === '' || /[\p{Sentence_Terminal}…][”’"')」]*$/u.test(words) ? words : `${words}.`;
}

/** What follows in lower case is a fragment, such as "a bored guard", and reads better after a colon. */
export function stopBefore(next = ''): '.' | ':' {
  return /^\p{Ll}/u.test(next) ? ':' : '.';
}

/** Drops a closing full stop, so that typed words can sit inside a longer sentence. */
export function clause(words: string): string {
  return words.replace(/(?<!\.)[.。]$/, '');
}

/** Never rounds a long shot to 0% or a risk to 100%. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.005) return '<1%';
  if (chance < 1 && chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

export function shortened(words: string, most: number): string {
  if (words.length <= most) return words;
  return `${words
    .slice(0, most - 1)
    .replace(/[\ud800-\udbff]$/, '')
    .trimEnd()}…`;
}

/** For matching as people type: no case, no accents. */
export function folded(words: string): string {
  return words
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f\u064b-\u0655]/g, '')
    .replace(/[łøđıßæœ]/g, (letter) => PLAIN[letter]!)
    .normalize();
}

// Unicode gives these letters no accent to strip.
const PLAIN: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i', ß: 'ss', æ: 'ae', œ: 'oe' };

export function sessionLabel({ number, title }: { number: number; title: string }): string {
  return title ? `Session ${number}: ${title}` : `Session ${number}`;
}
