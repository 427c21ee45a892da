// A step of the tree is a secret, or a guess with a map from its colours, as digits, to steps.
const $ = (id) => document.getElementById(id);
const { tree, rows, capitals, meanings, says } = JSON.parse($("data").textContent);
const MOST_FOUND = 6;

const guessOf = (step) => step.guess ?? step;
const shout = (word) => [...word].map((letter) => capitals[letter]).join("");
const allOf = (digit, word) => digit.repeat([...word].length);
const say = (sentence, details = {}) =>
  says[sentence].replace(/{(\w+)}/g, (_, key) => details[key]);

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** Every game from a step on, as rows of a guess and its colours. */
function gamesFrom(step) {
  const guess = guessOf(step);
  const win = [guess, allOf("2", guess)];
  if (!step.map) return [[win]];
  return Object.entries(step.map).flatMap(([digits, next]) =>
    digits === win[1] ? [[win]] : gamesFrom(next).map((game) => [[guess, digits], ...game]),
  );
}

const describe = (letter, digit) => `${capitals[letter]}: ${meanings[digit]}`;

function row([guess, digits]) {
  const letters = [...guess];
  const tiles = letters.map((letter, place) =>
    element("i", { className: `mark${digits[place]}` }, capitals[letter]),
  );
  const ariaLabel = letters.map((letter, place) => describe(letter, digits[place])).join("; ");
  return element("div", { className: "row", role: "img", ariaLabel }, ...tiles);
}

// The steps so far, each with the colours that it was given. Those of the last can be tapped.
let played;

function begin() {
  played = [];
  advance(tree);
}

function advance(step) {
  played.push({ step, digits: [...allOf(step.map ? "0" : "2", guessOf(step))] });
  draw();
}

function draw() {
  const { step, digits } = played.at(-1);
  const earlier = played.slice(0, -1).map((each) => [guessOf(each.step), each.digits]);
  const last = step.map ? tappable(step.guess, digits) : row([step, digits]);
  $("board").replaceChildren(...[...rows, ...earlier].map(row), last);
  advise();
}

function tappable(guess, digits) {
  const tiles = [...guess].map((letter, place) => {
    const tile = element("button", {}, capitals[letter]);
    const paint = () => {
      tile.className = `mark${digits[place]}`;
      tile.ariaLabel = describe(letter, digits[place]);
    };
    tile.onclick = () => {
      digits[place] = String((Number(digits[place]) + 1) % 3);
      paint();
      advise({ tapped: true });
    };
    paint();
    return tile;
  });
  return element("div", { className: "row" }, ...tiles);
}

function advise({ tapped = false } = {}) {
  const { step, digits } = played.at(-1);
  const won = digits.every((digit) => digit === "2");
  const next = won ? undefined : step.map[digits.join("")];
  let status = tapped ? say(won ? "won" : "unfit") : "";
  if (!step.map) status = say("known", { word: shout(step) });
  else if (next) status = say("left", { count: gamesFrom(next).length });
  $("status").textContent = status;
  $("next").textContent = say("next", { word: next ? shout(guessOf(next)) : "…" });
  $("next").disabled = !next;
  $("next").hidden = won;
  $("next").onclick = () => {
    advance(next);
    ($("board").querySelector("button") ?? $("again")).focus();
  };
  $("undo").disabled = played.length === 1;
}

/** A word as it may be typed: in either case, with spaces, and without its accents. */
function plain(text) {
  const bare = text
    .toUpperCase()
    .normalize("NFD")
    .replace(/[\s\p{Mn}]/gu, "");
  return bare.replaceAll("×", "*").replaceAll("÷", "/");
}

const games = gamesFrom(tree)
  .map((game) => ({ game, secret: plain(game.at(-1)[0]) }))
  .sort((one, other) => one.secret.localeCompare(other.secret));

function find() {
  const typed = plain($("secret").value);
  const found = typed ? games.filter(({ secret }) => secret.startsWith(typed)) : [];
  const shown = found
    .slice(0, MOST_FOUND)
    .map(({ game }) => element("div", {}, ...[...rows, ...game].map(row)));
  const count = found.length - shown.length;
  if (count) shown.push(element("p", {}, say("more", { count })));
  if (typed && !found.length) shown.push(element("p", {}, say("unknown")));
  $("found").replaceChildren(...shown);
}

$("undo").onclick = () => {
  played.pop();
  draw();
};
$("again").onclick = begin;
$("secret").oninput = find;
$("print").onclick = () => print();
begin();
