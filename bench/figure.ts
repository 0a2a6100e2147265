/** One measurement. With a floor, bar and goal are ratios to it; without, they are the value's own. */
export type Figure = {
  name: string
  unit: string
  value: number
  floor?: number
  bar: number
  goal?: number
}

const score = ({ value, floor = 1 }: Figure): number => value / floor

/** Whether a figure is within its bar. */
export function holds(figure: Figure): boolean {
  return score(figure) <= figure.bar
}

/** The middle one of `runs` measurements, taken one after another. */
export async function median(
  runs: number,
  measure: (run: number) => Promise<number>,
): Promise<number> {
  const values: number[] = []
  for (let run = 0; run < runs; run++) values.push(await measure(run))
  return values.sort((a, b) => a - b)[Math.floor(runs / 2)] ?? Number.NaN
}

/** The head of the Markdown table that `row` continues. */
export const tableHead =
  '| Figure | Measured | Floor | Ratio | Bar | Goal | Reaches |\n|---|---|---|---|---|---|---|'

/** A figure as a row of a Markdown table. */
export function row(figure: Figure): string {
  const { name, unit, value, floor, bar, goal } = figure
  const digits = { kB: 1, MB: 1, '': 3 }[unit] ?? 0
  const amount = (number: number): string => `${number.toFixed(digits)} ${unit}`.trim()
  const times = floor === undefined ? '' : '×'
  const verdict =
    goal !== undefined && score(figure) <= goal ? 'goal' : holds(figure) ? 'bar' : 'NEITHER'
  const beside = floor === undefined ? ['', ''] : [amount(floor), `${score(figure).toFixed(2)}×`]
  const cells = [
    name,
    amount(value),
    ...beside,
    bar + times,
    goal === undefined ? '' : goal + times,
    verdict,
  ]
  return `| ${cells.join(' | ')} |`
}
