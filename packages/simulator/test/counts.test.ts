import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Counts } from '../src/cluster/counts.ts'

test.each([5, 50, 300])('counts for up to %i keys agree with a plain array, and leave out zeros', (keys) => {
  const change = fc.tuple(fc.nat(keys - 1), fc.integer({ min: -1, max: 2 }))
  const property = fc.property(fc.array(change, { maxLength: 400, size: 'max' }), (changes) => {
    const [counts, plain] = [new Counts(), new Array(keys).fill(0)]
    for (const [key, delta] of changes) {
      plain[key] += delta
      expect(counts.add(key, delta)).toBe(plain[key])
    }
    const wanted = [...plain.entries()].filter(([, count]) => count !== 0)
    const listed = []
    counts.forEach((count, key) => void listed.push([key, count]))
    expect(listed.sort(([a], [b]) => a - b)).toEqual(wanted)
    expect(counts.size).toBe(wanted.length)
    expect(plain.map((_, key) => counts.get(key))).toEqual(plain)
  })
  fc.assert(property, { seed: Number(process.env.PROPERTY_SEED ?? 7), numRuns: 40 })
})
