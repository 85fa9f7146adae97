// Reading and marking a typed number. What cannot be read for certain is asked for again.

const CURRENCY_CODES = { usd: "$", eur: "€", gbp: "£", jpy: "¥", inr: "₹" };
const unitWords = () =>
  [
    ...LABELS.typed_units,
    ...Object.entries(CURRENCY_CODES).map(([code, sign]) => [String.raw`\b${code}\b`, sign]),
  ].map(([words, symbol]) => [new RegExp(words, "gi"), symbol]);
const CURRENCY = /[A-Z]{0,2}\p{Sc}/gu;
const DIGITS = String.raw`(?:\d+(?:[.,]\d+|[ '’]\d{3}(?!\d))*|[.,]\d+)`;
const TEN_TO = String.raw`10 ?\^ ?\(?([+-]?\d+)\)?`;
const TYPED = new RegExp(
  String.raw`^([+-]?) ?((?:[A-Z]{0,2}\p{Sc}|[A-Z]{3})?) ?([+-]?) ?(?:(\d+) (?=\d+ ?/ ?\d))?` +
    String.raw`(?:${TEN_TO}|(${DIGITS})(?:[eE]([+-]?\d+)| ?[xX×*·] ?${TEN_TO}| ?/ ?(${DIGITS}))?)` +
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
    .replace(new RegExp(`^ ?(?:${["[=≈~]", ...LABELS.typed_hedges].join("|")})?`, "i"), "")
    .trim();
}

/** "$2/km" has the currency "$", and "/km" besides. Case stays, since mW is not MW. */
function unitParts(text) {
  const short = unitWords().reduce((unit, [word, sign]) => unit.replace(word, () => sign), tidy(text));
  const currency = (short.match(CURRENCY) ?? []).join("").replace("US$", "$");
  const rest = short.replace(CURRENCY, "").replace(/ ?([/^°]) ?/g, "$1").replace(/\.$/, "");
  return { currency, rest: rest.trim().replace(/ ?[ ·⋅*] ?/g, "·") };
}

/** A part of the unit may be left out, but none may differ. */
function isInUnit(typed, { unit = "", shown = "" }) {
  const asShown = TYPED.exec(tidy(shown));
  const spellings = [unit, asShown ? `${asShown[2]} ${asShown.at(-1)}` : unit].map(unitParts);
  return spellings.some(
    ({ currency, rest }) => currency.endsWith(typed.currency) && ["", rest].includes(typed.rest),
  );
}

/** The course's own reading comes first: in English, "1,331" is ["1331.0", "1.331"]. */
function decimalReadings(digits) {
  const compact = digits.replace(/[ '’]/g, "");
  const marks = LABELS.decimal_mark === "," ? [",.", ".,"] : [".,", ",."];
  return marks.flatMap(([point, comma]) => {
    const [whole, fraction = "0", extra] = compact.split(point);
    const grouped = new RegExp(`^(\\d*|[1-9]\\d{0,2}([${comma}]\\d{2,3})*[${comma}]\\d{3})$`);
    const readable = extra === undefined && grouped.test(whole) && /^\d+$/.test(fraction);
    return readable ? [`${whole.replaceAll(comma, "") || 0}.${fraction}`] : [];
  });
}

/** The numbers that the text may mean, its unit, and whether it has a bar; or null. */
function readTyped(text) {
  const match = TYPED.exec(tidy(text));
  if (!match) return null;
  const [, sign, currency, lateSign, whole, power, digits = "1", e, tenTo, divisor, rest] = match;
  const bottom = Number(decimalReadings(divisor ?? "1")[0]);
  if ((sign && lateSign) || (whole && Number(digits) >= bottom)) return null;
  const numbers = decimalReadings(digits)
    .map((top) => Number(`${top}e${power ?? e ?? tenTo ?? 0}`))
    .map((top) => divide(top + Number(whole ?? 0) * bottom, bottom))
    .map((size) => (sign + lateSign === "-" ? -size : size))
    .filter(Number.isFinite);
  const unit = unitParts(`${currency} ${rest}`);
  return numbers.length ? { numbers, unit, isFraction: Boolean(divisor) } : null;
}

function divide(top, bottom) {
  return bottom === 1 ? top : Number((top / bottom).toPrecision(15));
}

/**
 * Gives the `response`, whether it is `right`, and the numbers of the mistakes that it `matches`.
 * If the learner should type again at no cost, it gives only the `advice`.
 */
function gradeNumber(text, question) {
  const { unit } = question;
  const again = unit ? filled(LABELS.type_number_in, { unit }) : LABELS.type_number;
  const advice = question.fraction ? LABELS.type_fraction : again;
  const typed = readTyped(text);
  if (!typed) return { advice };
  let { numbers } = typed;
  // A chance or a share may be given as a percentage, but 500% is no way to write 5.
  const mayBeShare = !unit && Math.abs(question.answer) <= 1 && !typed.unit.currency;
  if (mayBeShare && typed.unit.rest === "%") numbers = numbers.map((each) => divide(each, 100));
  else if (!isInUnit(typed.unit, question)) return { advice: again };
  const [response] = numbers;
  if (question.fraction && !typed.isFraction && !Number.isInteger(response)) return { advice };
  const within = (ranges, n) => ranges.some(([low, high]) => Number(low) <= n && n <= Number(high));
  const right = within(question.ranges, response);
  if (!right && numbers.some((other) => within(question.ranges, other)))
    return { advice: filled(LABELS.two_readings, { mark: LABELS.decimal_mark }) };
  const mistake = right ? -1 : question.mistakes.findIndex((ranges) => within(ranges, response));
  return { response, right, matches: mistake < 0 ? [] : [mistake] };
}
