import { randomInt } from 'node:crypto'

/** Values that share a hash in one process are then unlikely to in the next. */
const SEED = randomInt(2 ** 31)

function mix(hash: number, code: number): number {
  const product = Math.imul(hash ^ code, 0x5bd1e995)
  return product ^ (product >>> 15)
}

function mixText(start: number, text: string): number {
  let hash = start
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i))
  return mix(hash, -1)
}

function mixData(start: number, value: unknown): number {
  if (typeof value === 'string') return mixText(start, value)
  if (typeof value !== 'object' || value === null) return mix(mix(start, Number(value)), Number(value) / 2 ** 32)
  let hash = start
  if (Array.isArray(value)) for (const item of value) hash = mixData(hash, item)
  else {
    for (const key in value) {
      const field = (value as Record<string, unknown>)[key]
      if (field !== undefined) hash = mixData(mixText(hash, key), field)
    }
  }
  return mix(hash, -2)
}

/** Of plain data, apart from its undefined fields. It differs from process to process. */
export const hashData = (value: unknown): number => mixData(SEED, value)
