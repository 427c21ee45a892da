// Runs before the modules do, so that a dark page never flashes light.
try {
  const { theme } = JSON.parse(localStorage.getItem("wordwit.appearance"));
  document.documentElement.dataset.theme = theme;
} catch {
  // Nothing is stored yet, or storage is forbidden: the system's theme applies.
}
