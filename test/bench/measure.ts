export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
export const median = (values) => quantile(values, 0.5);

export async function timed(work) {
  const start = performance.now();
  const result = work();
  if (result instanceof Promise) await result;
  return performance.now() - start;
}

/** The time of each of `count` runs, in milliseconds. */
export async function times(count, work) {
  const all = [];
  for (let run = 0; run < count; run++) all.push(await timed(() => work(run)));
  return all;
}

export function must(reply) {
  if (!reply.ok) throw new Error(reply.reason);
  return reply;
}

const shown = (value) =>
  typeof value === 'number' ? Number(value.toPrecision(value < 1 ? 2 : 3)).toLocaleString('en') : (value ?? '');

/** Prints a Markdown table from `{ column: { row: value } }`. */
export function table(title, columns) {
  const rows = new Set(Object.values(columns).flatMap(Object.keys));
  const line = (cells) => `| ${cells.join(' | ')} |`;
  const head = [line([title, ...Object.keys(columns)]), line(['---', ...Object.keys(columns).map(() => '--:')])];
  const body = [...rows].map((row) => line([row, ...Object.values(columns).map((column) => shown(column[row]))]));
  console.log(`\n${[...head, ...body].join('\n')}`);
}
