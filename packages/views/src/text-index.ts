import { memoize } from '@taintplan/model'

/** It keeps its length, which that one letter would not. */
const inLowerCase = (text: string) => text.replaceAll('İ', 'i').toLowerCase()

/** Finds the positions of the items whose text has a word, in any case, by one scan of all their texts joined. */
export function textIndex<T>(textOf: (item: T) => string): (items: readonly T[], word: string) => number[] {
  const joined = memoize((items: readonly T[]) => {
    const lines = items.map(textOf)
    const ends = new Uint32Array(lines.length)
    lines.forEach(({ length }, position) => {
      ends[position] = (ends[position - 1] ?? 0) + length + 1
    })
    return { text: inLowerCase(lines.join('\n')), ends }
  })
  return (items, word) => {
    const { text, ends } = joined(items)
    const wanted = inLowerCase(word)
    const positions: number[] = []
    let position = 0
    for (let at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, ends[position])) {
      while ((ends[position] ?? Infinity) <= at) position++
      positions.push(position)
    }
    return positions
  }
}
