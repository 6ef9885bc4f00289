// Reads {processor, style, locale, items} and prints each item's bibliography entry as HTML.
const { processor, style, locale, items } = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const byId = new Map(items.map((item) => [item.id, item]));
const system = { retrieveLocale: () => locale, retrieveItem: (id) => byId.get(id) };
const engine = new (require(processor).Engine)(system, style);
// One at a time, or a second game by an author would begin with a dash.
const entries = items.map(({ id }) => {
  engine.updateItems([id]);
  return engine.makeBibliography()[1][0];
});
console.log(JSON.stringify(entries));
