import { expect, test } from 'vitest';
import { z } from 'zod';
import { games } from '../src/games/index.ts';

/* Each game's page of the manual is made from the game itself, so that the two cannot disagree. */

const cell = (text) => text.replaceAll('|', '\\|');
const table = (head, rows) =>
  [head, head.map(() => '---'), ...rows].map((row) => `| ${row.map(cell).join(' | ')} |`).join('\n');

function rulesOf(rules) {
  return [...Map.groupBy(rules, ({ section }) => section)].flatMap(([section, each]) => [
    `### ${section}`,
    ...each.flatMap(({ id, title, text, rulings = [] }) => [
      `**${id}. ${title}.** ${text}`,
      ...(rulings.length ? [rulings.map((ruling) => `- _Our ruling:_ ${ruling}`).join('\n')] : []),
    ]),
  ]);
}

function fieldsOf({ properties, required = [] }) {
  return Object.entries(properties).map(([name, field]) => {
    const shape = shapeOf(field);
    return `${name}${required.includes(name) ? '' : '?'}${shape && `: ${shape}`}`;
  });
}

/** Ids and texts are left bare. */
function shapeOf(schema) {
  const choices = schema.enum ?? ('const' in schema && [schema.const]);
  const union = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.map((each) => JSON.stringify(each)).join(' | ');
  if (union) return union.map((each) => shapeOf(each) || 'text').join(' | ');
  if (schema.properties) return `{${fieldsOf(schema).join(', ')}}`;
  if (schema.type === 'array') return `[${shapeOf(schema.items ?? schema.prefixItems[0]) || 'text'}]`;
  if (schema.type === 'object')
    return `{${shapeOf(schema.propertyNames) || 'id'}: ${shapeOf(schema.additionalProperties) || 'text'}}`;
  return { string: '', integer: 'number' }[schema.type] ?? schema.type;
}

function actionsOf(game) {
  const rows = game.actions.options.map((option) => {
    const schema = z.toJSONSchema(option, { io: 'input' });
    const fields = fieldsOf(schema).slice(1).join(', ');
    return [`\`${schema.properties.type.const}\``, fields && `\`${fields}\``, option.description];
  });
  return table(['Action', 'Fields', 'Does'], rows);
}

/** Only the transitions that change the step are drawn. */
function chartOf(machine) {
  const nameOf = (node) => node.path.join('_');
  const arrows = new Map();
  function draw(node, indent) {
    for (const { target = [], eventType, guard } of [
      ...[...node.transitions.values()].flat(),
      ...(node.always ?? []),
    ]) {
      for (const to of target) {
        const arrow = `${nameOf(node) || '[*]'} --> ${nameOf(to)}`;
        arrows.set(
          arrow,
          new Set(arrows.get(arrow)).add(eventType || `when ${guard?.type ?? guard ?? 'nothing else holds'}`),
        );
      }
    }
    const children = Object.values(node.states).flatMap((child) => {
      const inside = draw(child, `${indent}  `);
      const head = `${indent}state "${child.key}" as ${nameOf(child)}`;
      return inside.length ? [`${head} {`, ...inside, `${indent}}`] : [head];
    });
    return children.length
      ? [...children, ...node.initial.target.map((first) => `${indent}[*] --> ${nameOf(first)}`)]
      : [];
  }
  const states = draw(machine.root, '  ');
  const moves = [...arrows].map(([arrow, events]) => `  ${arrow}: ${[...events].join(', ')}`);
  return ['```mermaid', 'stateDiagram-v2', ...states, ...moves, '```'].join('\n');
}

test.each(games)('the page of $id in docs/games is up to date', async (game) => {
  const { rules } = await import(`../src/games/${game.id}/content/reference.ts`);
  const { keys } = await import(`../src/games/${game.id}/screens/keys.ts`);
  const page = [
    `# ${game.name}`,
    `<!-- Made from src/games/${game.id} by \`npm run unit -- manual -u\`. -->`,
    game.blurb,
    game.credit,
    '## Keys',
    'Beside [those of every game](../running-a-game.md#keys).',
    table(
      ['Key', 'Does'],
      Object.values(keys).map((entry) => [entry.keys.join(', '), entry.does]),
    ),
    '## Rules',
    ...rulesOf(rules),
    '## Order of play',
    chartOf(game.machine),
    '## Actions',
    `For [\`faelight play FILE --game ${game.id}\`](../command.md#actions). \`?\` marks an optional field, and one with no type is an id or a text.`,
    actionsOf(game),
  ];
  await expect(`${page.join('\n\n')}\n`).toMatchFileSnapshot(`../docs/games/${game.id}.md`);
});
