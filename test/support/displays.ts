export function display(id, label, [x, y, width, height], more = {}) {
  const bounds = { x, y, width, height };
  return { id, label, bounds, workArea: bounds, internal: false, scaleFactor: 1, ...more };
}

export const LAPTOP = display(1, 'Built-in', [0, 0, 1440, 900], { internal: true, scaleFactor: 2 });
export const TV = display(2, 'Lounge', [1440, 0, 1920, 1080]);
