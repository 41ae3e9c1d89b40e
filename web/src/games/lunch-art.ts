import { INK, oval, type Sprite } from "../draw/shapes";

export const FOOD: Record<string, Sprite> = {
  sandwich: [
    ["M-44 26H44V38H-44z", "#e9bd72"],
    ["M-46 16H46V26H-46z", "#e2573f"],
    ["M-47 9q8 16 16 6t16 0t15 0t16 0t15 0t16-6z", "#7cc24e"],
    ["M-44 9L0-38L44 9z", "#f7dca4"],
  ],
  fruit: [
    ["M0-20C-44-44-52 22-18 40q9 4 18 0q9 4 18 0C52 22 44-44 0-20z", "#e23d3d"],
    ["M2-26q4-20 24-18q-4 20-24 18z", "#62b147"],
    ["M0-18q0-14-7-22"],
  ],
  egg: [
    ["M0-42C22-42 34-8 34 10a34 32 0 0 1-68 0C-34-8-22-42 0-42z", "#fffdf4"],
    [oval(0, 11, 15), "#ffc83d"],
  ],
  cookie: [
    [oval(0, 0, 40), "#dba55e"],
    [oval(-16, -14, 5) + oval(14, -18, 4) + oval(18, 12, 5) + oval(-12, 18, 4) + oval(0, 0, 2), "#4d2c17"],
  ],
};

export const BAG: Sprite = [
  ["M-18-14C-18-48 18-48 18-14"],
  ["M-38-14H38L31 38H-31z", "#cf9d55"],
  ["M-35 4H35M-33 21H33M-13-14V38M13-14V38"],
];

const FUR = "#8b5429";
const FACE = "#f0cd9f";

export const MONKEY: Sprite = [
  ["M14 36C52 44 54 8 38 6C28 6 30 20 39 18"],
  [oval(0, 28, 19, 20), FUR],
  [oval(-31, -14, 12) + oval(31, -14, 12), FACE],
  [oval(0, -14, 28, 27), FUR],
  ["M0-22C-12-38-30-22-16-8C-22 14 22 14 16-8C30-22 12-38 0-22z", FACE],
  [oval(-9, -17, 1.5) + oval(9, -17, 1.5), INK],
  ["M-7-3Q0 3 7-3"],
];

/** Seen from above, flying to the right, with its wings out and then back. */
export const GOOSE: Sprite[] = [44, 28].map((span) => [
  [`M6-6L-8-${span}L-24-${span + 2}L-16-6zM6 6L-8 ${span}L-24 ${span + 2}L-16 6z`, "#dfe5ec"],
  ["M38-5L52 0L38 5z", "#ff8a1e"],
  ["M-44 0Q-16-22 12-5H26C42-14 42 14 26 5H12Q-16 22-44 0z", "#ffffff"],
]);

export function person(colour: string, skin: string): Sprite {
  return [
    ["M-9 36V48M9 36V48"],
    ["M-23 38C-25-6 25-6 23 38z", colour],
    [oval(0, -12, 21), skin],
    [oval(-7, -11, 1) + oval(7, -11, 1), INK],
    ["M-6-1Q0 4 6-1"],
    [oval(0, -27, 34, 8), "#fbe7a1"],
    ["M-17-29C-17-54 17-54 17-29Q0-24-17-29z", colour],
  ];
}

export const SKINS = ["#f3c9a1", "#b9794a", "#e3ab7c", "#8d5a38"];

export const BURST: Sprite = [
  [
    "M0-48L11-24L36-36L26-11L49 0L25 11L35 35L11 25L0 49L-11 25L-36 35L-25 11L-49 0L-26-11L-35-35L-11-24z",
    "#ffe066",
  ],
];
