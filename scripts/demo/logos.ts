const SHAPES = [
  '<circle cx="24" cy="24" r="9" fill="none" stroke="#fff" stroke-width="5"/>',
  '<path d="m24 12 13 23H11z"/>',
  '<path d="M13 13h10v10H13zm12 12h10v10H25z"/><circle cx="30" cy="18" r="5"/>',
  '<path d="M12 36c0-14 10-24 24-24 0 14-10 24-24 24z"/>',
  '<path d="M12 26h6v10h-6zm9-7h6v17h-6zm9-7h6v24h-6z"/>',
  '<path d="m24 10 4 10 10 4-10 4-4 10-4-10-10-4 10-4z"/>',
  '<path d="M11 30a13 13 0 0 1 26 0zm0 3h26v3H11z"/>',
];
const COLOURS = ['#1f6f5c', '#c8553d', '#2d5d9f', '#b07d12', '#6b4e9b', '#1d7f92', '#a63d62', '#55702b', '#39424e'];

const tile = (index: number): string =>
  `<rect width="48" height="48" rx="12" fill="${COLOURS[index % COLOURS.length]}"/>
  <g fill="#fff">${SHAPES[index % SHAPES.length]}</g>`;

const svg = (width: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 48">${content}</svg>`;

export const mark = (index: number): string => svg(48, tile(index));

export const wordmark = (index: number, name: string): string =>
  svg(
    260,
    `${tile(index)}<text x="60" y="33" font-family="Inter,Helvetica,Arial,sans-serif" font-size="25" font-weight="600"
    fill="#26302b">${name}</text>`,
  );
