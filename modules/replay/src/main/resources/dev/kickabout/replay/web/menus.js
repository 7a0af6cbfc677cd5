/** The common rules, to be put together with no formula. */

/** @import {Vocabulary} from "./types.js" */

/**
 * In `words`, a slot is `{player}`, `{zone}` or `{number}`; `formula` gets their values in order.
 *
 * @type {{words: string, formula: (...values: string[]) => string}[]}
 */
export const PATTERNS = [
  { words: "No back passes", formula: () => "!(pass & backward)" },
  { words: "No passes", formula: () => "!pass" },
  { words: "One touch each", formula: () => "!touch | pass | won | Y(!touch S restart)" },
  { words: "{player} stays out of {zone}", formula: (who, zone) => `!(in ${who} ${zone})` },
  { words: "{player} does not touch the ball", formula: (who) => `!(touch ${who})` },
  { words: "{player} does not pass to {player}", formula: (from, to) => `!(pass ${from} ${to})` },
  { words: "No passes that end in {zone}", formula: (zone) => `!(pass & (in ball ${zone}))` },
  {
    words: "Score only from {zone}",
    formula: (zone) => `goal -> (!touch S (touch & (in ball ${zone})))`,
  },
  { words: "Only {player} scores", formula: (who) => `goal -> (!touch S touch ${who})` },
  {
    words: "{number} passes before a goal",
    formula: (count) => `goal -> count(pass since won | restart) >= ${count}`,
  },
  {
    words: "{player} touches the ball before a goal",
    formula: (who) => `goal -> (!(won | restart) S touch ${who})`,
  },
];

/** What any team on a pitch may name, for a page whose team is not listening. */
export const USUAL = {
  shirts: 11,
  roles: ["keeper", "defence", "midfield", "attack"],
  zones: [
    "our-half",
    "their-half",
    "our-third",
    "middle-third",
    "their-third",
    "left-wing",
    "right-wing",
    "our-box",
    "their-box",
    "centre-circle",
  ],
};

const WORDS =
  "touch pass backward their-touch won lost goal conceded restart in ball any leading trailing count since within throughout forall exists";

/**
 * The values of a slot, each with its words.
 *
 * @param {string} slot
 * @param {Vocabulary} vocabulary
 */
export function choicesFor(slot, { shirts, roles, zones }) {
  /** @type {(count: number) => string[]} */
  const upTo = (count) => Array.from({ length: count }, (_, at) => String(at + 1));
  if (slot === "player") {
    return [
      ...upTo(shirts).map((shirt) => [shirt, `number ${shirt}`]),
      ...roles.map((role) => [role, `the ${role}`]),
    ];
  }
  return (slot === "zone" ? zones : upTo(10)).map((value) => [value, value.replaceAll("-", " ")]);
}

/**
 * The ways to finish the word that a formula ends in, each as the whole formula.
 *
 * @param {string} typed
 * @param {Vocabulary} vocabulary
 */
export function completions(typed, { roles, zones }) {
  const begun = /[\p{L}][\p{L}\p{N}-]*$/u.exec(typed)?.[0] ?? "";
  const stem = typed.slice(0, typed.length - begun.length);
  const known = /\bin\s+\S+\s+$/.test(stem) ? zones : [...WORDS.split(" "), ...roles];
  return typed.trim() === ""
    ? PATTERNS.filter(({ formula }) => formula.length === 0).map(({ formula }) => formula())
    : known
        .filter((word) => word !== begun && word.startsWith(begun.toLowerCase()))
        .map((word) => stem + word);
}
