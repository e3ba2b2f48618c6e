import { setFlagsFromString } from 'node:v8'

/**
 * Node 20 has no compiler between its quickest and its slowest, and gives the slowest hundreds of functions that are
 * only warm, which takes the processor from a first answer. Later versions have one, and lack the first flag.
 */
export function tuneV8(): void {
  if (!process.versions.node.startsWith('20.')) return
  setFlagsFromString('--interrupt-budget=300000')
  setFlagsFromString('--max-inlined-bytecode-size-cumulative=400')
}

/** V8 lets a large heap grow to four times what is in use, which a process that stays would then keep. */
export function limitHeapGrowth(): void {
  setFlagsFromString('--heap-growing-percent=100')
}
