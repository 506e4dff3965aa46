// The characters and small pictures on the tiles. They are paths, since few devices have the fonts.

/** Each in a box of 100 by 100, to be stroked. */
export const CHARACTERS: Record<string, string> = {
  1: "M8 55Q50 48 92 52",
  2: "M26 30Q50 26 74 27M8 76Q50 69 92 73",
  3: "M22 18Q50 14 78 15M29 50Q50 46 71 47M7 85Q50 78 93 82",
  4: "M11 24Q13 55 18 84M12 26Q50 21 89 21Q88 55 81 86M18 78 81 76M41 26Q41 50 28 62M60 25V52Q60 59 74 57",
  5: "M20 15Q50 12 80 12M47 15Q43 50 35 84M20 48 70 44Q69 65 65 83M6 87Q50 81 94 85",
  6: "M44 7Q52 12 55 21M7 38Q50 32 93 35M37 56Q29 76 12 90M62 55Q78 70 87 89",
  7: "M7 53Q50 42 91 35M41 9V72Q41 87 56 87Q75 88 87 83V70",
  8: "M37 25Q34 65 7 86M54 14Q63 62 94 84",
  9: "M42 8Q42 65 8 90M12 38 66 31Q60 55 60 74Q60 88 75 88Q86 88 92 85V70",
  myriad:
    "M10 13 90 11M34 2 36 22M66 1 63 22M25 30 28 56M25 30 75 28 72 56M27 43H73M28 56H72M50 30V82M14 68V98M14 68 87 66Q88 85 84 98L75 94M30 85 68 81M63 74 72 87",
  EW: "M16 19 84 16M23 34 27 64M23 34 77 32 73 63M26 48H74M27 62H73M50 2V98M47 64Q33 83 7 92M53 64Q70 84 94 90",
  SW: "M14 19 86 16M51 2 48 35M14 38V95M14 38 86 35Q88 70 85 96L74 91M35 45 41 55M65 44 58 55M31 60 69 58M27 75 73 73M50 60V92",
  WW: "M10 16Q50 11 90 12M12 40 18 90M12 41 88 37Q87 65 81 91M18 85 81 83M40 16Q42 55 28 68M60 15V57Q60 65 75 63",
  NW: "M36 12V88M9 41 35 39M6 80 35 66M60 6V74Q60 89 74 89Q86 89 93 86V72M88 28Q77 41 62 48",
  RD: "M12 29 19 66M13 30 88 26Q86 46 80 63M19 61 81 58M50-8Q52 50 49 112",
  GD: "M17 10 43 7Q31 33 4 46M16 21 26 29M53 3Q68 31 97 41M73 5 63 15M87 16 75 27M22 46H42V59H23L20 73H43Q43 90 37 98L28 94M60 45Q60 58 52 64M60 45H76V57Q76 62 89 60M56 71H82Q73 91 51 98M58 78Q73 93 93 98",
};

/** As the cards' ranks are given: a width and a path to stroke, 20 high. */
export const MORE_INDEXES: Record<string, [number, string]> = {
  1: [10, "M1 4.5 7 0v20"],
  E: [13, "M13 0H1v20h12M1 9.7h10"],
  S: [
    14,
    "M12.5 3C11 1 9 0 7 0 3.5 0 1.3 2 1.3 5c0 6.5 12 3 12 9.8 0 3.2-2.6 5.2-6.3 5.2-2.8 0-5-1.2-6.4-3.6",
  ],
  W: [22, "M0 0 5 20 11 2l6 18 5-20"],
  N: [15, "M1 20V0l13 20V0"],
};

const around = (count: number, shape: string) =>
  Array.from(
    { length: count },
    (_, turn) => `<path d="${shape}" transform="rotate(${(360 * turn) / count})"/>`,
  ).join("");
const heart = (radius: number) => `<circle r="${radius}" fill="#f0b323"/>`;
const stalks = (shape: string, width: number) =>
  `<path class="stroke" stroke-width="${width}" d="${shape}"/>`;
const lotusPetal = (turn: number) =>
  `<path d="M0 0C-19-18-15-48 0-68 15-48 19-18 0 0z" transform="translate(0 28) rotate(${turn}) scale(${1 - Math.abs(turn) / 260})"/>`;

/** Each 100 across and centred on the origin. */
export const PICTURES: Record<string, string> = {
  F1: around(5, "M0-6C-30-20-22-48 0-48S30-20 0-6z") + heart(11),
  F2: `${around(3, "M0 0C-17-16-14-38 0-52 14-38 17-16 0 0z")}<g transform="rotate(60)" opacity=".65">${around(3, "M0 0C-22-12-20-36 0-42 20-36 22-12 0 0z")}</g>${heart(9)}`,
  F3: around(14, "M0-8C-9-28-8-48 0-48S9-28 0-8z") + heart(13),
  F4: `<g stroke="#fff" stroke-width="2.5">${[-72, 72, -36, 36, 0].map(lotusPetal).join("")}</g><ellipse cy="37" rx="36" ry="7" fill="#17753c"/>`,
  S1: `<path d="M0 8C-30 12-46-8-46-28-16-32 0-16 0 8zM2-6C0-32 18-48 46-46 48-20 30-2 2-6z"/>${stalks("M2-8Q-2 20 0 44M-24 45H24", 7)}`,
  S2: `<circle r="23"/>${around(10, "M-7-30 0-50 7-30z")}`,
  S3: `<path d="M0-50 11-27 23-33 19-6 35-20 38-10 48-11 42 8 47 14 22 28 24 35 0 31-24 35-22 28-47 14-42 8-48-11-38-10-35-20-19-6-23-33-11-27z"/>${stalks("M0 28V48", 6)}`,
  S4: `<g class="stroke" stroke-width="6">${around(6, "M0 0V-46M-12-38 0-26 12-38")}</g>`,
  bird: `<path d="M-8 14Q-22 40-44 48-34 30-22 8zM0 16Q-6 40-20 52-18 32-12 12z" fill="#1a4fa0"/><path d="M22-44C34-44 38-34 34-24 42 2 24 24-4 22L-30 14C-14 4 6-8 8-28 8-38 14-44 22-44z"/><path d="M18-12C16 8-4 14-44 2-26-2-10-24 18-12z" fill="#58b06e"/><path d="M34-38 49-32 34-27zM20-43 8-54 24-50 28-56 29-42z" fill="#c4202b"/><circle cx="25" cy="-34" r="3" fill="#fff"/><path d="M10 22 12 42M22 17 24 42M0 43H44" fill="none" stroke="#c4202b" stroke-width="4" stroke-linecap="round"/>`,
};
