// The page's own labels. They are translated in the `page` catalogue, which the server sends.

// The order of plural forms in a catalogue.
const FORMS = ["one", "few", "many", "other"];

let messages = {};
let lang = "en";

export function useLanguage(chosen, catalogue) {
  [lang, messages] = [chosen, catalogue];
  document.documentElement.lang = lang;
}

export function _(message, fields) {
  return filled(messages[message]?.[0] ?? message, fields);
}

export function ngettext(one, many, count) {
  const rules = new Intl.PluralRules(lang);
  const used = FORMS.filter((form) => rules.resolvedOptions().pluralCategories.includes(form));
  const text = (messages[one] ?? [one, many])[used.indexOf(rules.select(count))] ?? many;
  return filled(text, { count: number(count) });
}

export function filled(text, fields = {}) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => fields[name] ?? whole);
}

export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString(lang, digits);
}

/** Only all is 100%, and only none is 0%. */
export function percent(part, whole) {
  const rounded = Math.round((100 * part) / whole);
  return Math.min(Math.max(rounded, part > 0 ? 1 : 0), part < whole ? 99 : 100) + "%";
}

/** The local calendar date, as the API spells it. */
export function today() {
  return isoDate(new Date());
}

export function isoDate(date) {
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** A moment, or a calendar date, which must not be shifted by the time zone. */
export function dateText(text) {
  const date = new Date(text.includes("T") ? text : text + "T12:00");
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(lang, { day: "numeric", month: "short", year });
}
