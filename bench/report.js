// Statistics, printed as Markdown tables.

/** Returns the linearly interpolated quantile at `fraction`, by default the median. @param {number[]} numbers */
export function getQuantile(numbers, fraction = 0.5) {
  const [sorted, position] = [numbers.toSorted((a, b) => a - b), fraction * (numbers.length - 1)];
  return sorted[Math.floor(position)] + (position % 1) * (sorted[Math.ceil(position)] - sorted[Math.floor(position)]);
}

/** Rounds `number` and adds thousands separators. NaN becomes 0. @param {number} number */
export const formatInteger = (number) => (Math.round(number) || 0).toLocaleString("en");

/** Prints a Markdown table to stdout. @param {string[]} header @param {string[][]} rows */
export function printTable(header, rows) {
  const formatRow = (/** @type {string[]} */ cells) => `| ${cells.join(" | ")} |`;
  console.log([formatRow(header), `|${"---|".repeat(header.length)}`, ...rows.map(formatRow), ""].join("\n"));
}

/** Samples by feature, game and size of input. */
export class SampleTable {
  /** @type {Map<string, Record<string, number[][]>>} */
  rows = new Map();

  /** @param {{ title: string }[]} games a column each */
  constructor(games = [{ title: "Median" }]) {
    this.games = games.map((game) => game.title);
  }

  /** Appends `samples` to the column `game`. @param {string} game @param {number} size 0 for the small input, 1 for the large @param {[string, number][]} samples */
  add(game, size, samples) {
    for (const [feature, sample] of samples) {
      const row = this.rows.get(feature) ?? {};
      this.rows.set(feature, row);
      ((row[game] ??= [])[size] ??= []).push(sample);
    }
  }

  /** Prints the table. A cell has the median of each size, and the ratio is the median over the games. @param {string} title */
  print(title, includeWorst = true) {
    const { games } = this;
    const rows = [...this.rows].map(([feature, row]) => {
      const cells = games.map((game) => row[game]?.map((samples) => formatInteger(getQuantile(samples))).join(" → ") ?? "");
      const ratios = Object.values(row).flatMap(([small, large]) => (small && large ? [getQuantile(large) / getQuantile(small)] : []));
      return { cells: [feature, ...cells], worst: formatInteger(Math.max(...Object.values(row).flat(2))), ratio: ratios.length ? getQuantile(ratios).toFixed(2) : "" };
    });
    const hasRatios = rows.some((row) => row.ratio);
    /** @param {string[]} cells @param {string} worst @param {string} ratio */
    const selectColumns = (cells, worst, ratio) => [...cells, ...(includeWorst ? [worst] : []), ...(hasRatios ? [ratio] : [])];
    printTable(selectColumns([title, ...games], "Worst", "Ratio"), rows.map((row) => selectColumns(row.cells, row.worst, row.ratio)));
  }
}
