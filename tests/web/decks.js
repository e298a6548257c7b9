/** A contest input, the same each time. @param {number} count @param {number} size */
export function decks(count, size) {
  let seed = 1;
  const card = () => "A23456789TJQK"[(seed = (seed * 48271) % 2147483647) % 13];
  const deck = () => `${size} 5 100\n${Array.from({ length: size }, card).join("")}\n`;
  return `${count}\n${Array.from({ length: count }, deck).join("")}`;
}
