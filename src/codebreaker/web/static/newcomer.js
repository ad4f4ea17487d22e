// Home shows a newcomer an example and a lesson. This blocks the first paint, so that neither
// flashes for a player who has a result.
try {
  const hasPlayed = Object.keys(localStorage).some((key) => key.startsWith("codebreaker:result:"));
  document.documentElement.classList.toggle("returning", hasPlayed);
} catch {
  // With storage blocked, everyone is new.
}
