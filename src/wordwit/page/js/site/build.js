// What `wordwit site` wrote into the page about the files around it.

const written = JSON.parse(document.getElementById("build").textContent);
const root = new URL(".", location).href;

// Several sites may share an origin, so whatever is stored is named after this one's address.
export const build = {
  ...written,
  root,
  database: `wordwit ${root}`,
  cache: `wordwit ${root} ${written.id}`,
  snapshot: `${root}snapshot-${written.id}`,
};
for (const part of Object.values(build.parts)) part.url = root + part.url;
