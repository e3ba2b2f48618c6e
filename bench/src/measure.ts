import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import type { Readable } from 'node:stream'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'
import { BIN } from '@taintplan/testkit'
import type { Cost } from './table.ts'

export interface Settings {
  /** Each figure is the median of this many runs. */
  readonly runs: number
  readonly seed: number
  readonly folder: string
}

export const middle = (costs: readonly Cost[]): Cost =>
  costs.toSorted((a, b) => a.ms - b.ms)[Math.floor(costs.length / 2)] ?? { ms: Number.NaN }

export async function median(runs: number, measure: () => Promise<Cost>): Promise<Cost> {
  const costs: Cost[] = []
  for (let run = 0; run < runs; run++) costs.push(await measure())
  return middle(costs)
}

/** Costs, each beside the name of its work. */
export type Samples = (readonly [work: string, cost: Cost])[]

/**
 * The medians of each work on both sides. The sides take turns, so that a slow minute of the machine weighs on both.
 */
export async function sideBySide(runs: number, ours: () => Promise<Samples>, beside: () => Promise<Samples>) {
  const all: Record<'ours' | 'beside', Samples> = { ours: [], beside: [] }
  for (let run = 0; run < runs; run++) {
    all.beside.push(...(await beside()))
    all.ours.push(...(await ours()))
  }
  const of = (samples: Samples, work: string) =>
    middle(samples.filter(([name]) => name === work).map(([, cost]) => cost))
  const works = new Set(all.ours.map(([work]) => work))
  return [...works].map((work) => ({ work, ours: of(all.ours, work), beside: of(all.beside, work) }))
}

export async function timed(work: () => unknown): Promise<Cost> {
  const start = performance.now()
  await work()
  return { ms: performance.now() - start }
}

/** Exit status 1 is an answer: the plan does harm. Gives what the process wrote to descriptor 3. */
export async function runProgram(program: string, args: readonly string[], cwd?: string): Promise<string> {
  const child = spawn(program, args, { cwd, stdio: ['ignore', 'ignore', 'pipe', 'pipe'] })
  const [stderr, report] = await Promise.all([
    text(child.stdio[2] as Readable),
    text(child.stdio[3] as Readable),
    once(child, 'close'),
  ])
  const answered = child.exitCode === 0 || (child.exitCode === 1 && args.includes(BIN))
  if (!answered) throw new Error(`${program} ${args.join(' ')} failed: ${stderr}`)
  return report
}

// Not maxRSS, which a process inherits from its parent.
const REPORT_STATUS = [
  "data:text/javascript,import { readFileSync, writeSync } from 'node:fs'",
  "process.on('exit', () => writeSync(3, readFileSync('/proc/self/status')))",
].join(';')

const peakIn = (status: string) => Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024

/** The wall time and peak memory of a whole Node process. */
export async function nodeCost(args: readonly string[], cwd?: string): Promise<Cost> {
  const start = performance.now()
  const status = await runProgram(process.execPath, ['--import', REPORT_STATUS, ...args], cwd)
  return { ms: performance.now() - start, mebibytes: peakIn(status) }
}

export const commandCost = (args: readonly string[], cwd?: string): Promise<Cost> => nodeCost([BIN, ...args], cwd)

/** Times one piece of work from `probe.ts` in a new process, so that neither a cache nor the JIT is warm. */
export async function probeCost(name: string, argument: string): Promise<Cost> {
  const probe = fileURLToPath(new URL('../../dist/bench/probe.js', import.meta.url))
  return { ms: Number(await runProgram(process.execPath, [probe, name, argument])) }
}

/** Of a process that is running, on Linux. */
export const peakMebibytes = (pid?: number): number => peakIn(readFileSync(`/proc/${pid}/status`, 'utf8'))
