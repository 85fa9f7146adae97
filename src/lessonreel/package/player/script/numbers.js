// Reading a typed number. Text that can be read two ways gives both, so neither is marked wrong.

const UNIT_WORDS = [
  ...LABELS.typed_units.map(([words, symbol]) => [new RegExp(words, "g"), symbol]),
  [/\b(usd|eur|gbp|jpy|inr)\b|\p{Sc}/gu, "$"],
];
const DIGITS = String.raw`(?:\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*|[.,]\d+)`;
const TEN_TO = String.raw`10 ?\^ ?\(?([+-]?\d+)\)?`;
const TYPED = new RegExp(
  String.raw`^([+-]?) ?\p{Sc}? ?([+-]?) ?` +
    String.raw`(?:${TEN_TO}|(${DIGITS})(?:e([+-]?\d+)| ?[x×*·] ?${TEN_TO}| ?/ ?(${DIGITS}))?)` +
    String.raw`\.?(.*)$`,
  "u",
);

function tidy(text) {
  return text
    .replace(/[⁺⁻]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+/g, "^$&")
    .replace(/[¼-¾⅐-⅞]/g, " $&") // 1½ must not become 11/2
    .normalize("NFKC")
    .replace(/[−‐-―]/g, "-")
    .replace(/⁄/g, "/")
    .replace(/\*\*/g, "^")
    .replace(/\s+/g, " ")
    .toLowerCase()
    .replace(/^ ?(?:[=≈~]|about )? ?(?:usd ?|us(?=\$))?/, "")
    .trim();
}

/** Currency signs go: "$15" needs no more, and "$2/km" leaves "/km". */
function unitKey(text) {
  const short = UNIT_WORDS.reduce((unit, [word, sign]) => unit.replace(word, sign), tidy(text));
  return short.replace(/[\s$.]/g, "");
}

/** "1,331" is ["1331", "1.331"]; "0,64" is ["0.64"]. */
function decimalReadings(digits) {
  const compact = digits.replace(/[ '’]/g, "");
  return [".,", ",."].flatMap(([point, comma]) => {
    const [whole, fraction = "0", extra] = compact.split(point);
    const grouped = new RegExp(`^(\\d*|[1-9]\\d{0,2}([${comma}]\\d{2,3})*[${comma}]\\d{3})$`);
    const readable = extra === undefined && grouped.test(whole) && /^\d+$/.test(fraction);
    return readable ? [`${whole.replaceAll(comma, "") || 0}.${fraction}`] : [];
  });
}

/** Every number that the text may mean, in `unit`; none if it is no number or in another unit. */
function readings(text, unit = "", shown = "") {
  const match = TYPED.exec(tidy(text));
  if (!match) return [];
  const [, sign, secondSign, power, digits = "1", e, timesTenTo, divisor = "1", rest] = match;
  const typedUnit = unitKey(rest);
  const units = ["", unitKey(unit), unitKey(TYPED.exec(tidy(shown))?.at(-1) ?? "")];
  const scales = units.includes(typedUnit) ? [1] : typedUnit === "%" && !unit ? [1, 100] : [];
  if (sign && secondSign) return [];
  const exponent = power ?? e ?? timesTenTo ?? 0;
  return decimalReadings(digits)
    .map((top) => Number(`${sign}${secondSign}${top}e${exponent}`))
    .flatMap((top) => decimalReadings(divisor).map((bottom) => [top, Number(bottom)]))
    .flatMap(([top, bottom]) => scales.map((scale) => divide(top, bottom * scale)))
    .filter(Number.isFinite);
}

function divide(top, bottom) {
  return bottom === 1 ? top : Number((top / bottom).toPrecision(15));
}

/** The reading to record and whether it is right, or null if the learner should type again. */
function gradeNumber(text, question) {
  const numbers = readings(text, question.unit, question.shown);
  const right = numbers.find((n) => Number(question.low) <= n && n <= Number(question.high));
  return numbers.length ? { response: right ?? numbers[0], right: right !== undefined } : null;
}
