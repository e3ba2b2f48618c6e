// Runs as a process of its own, bundled as the product is: `probe NAME ARGUMENT` writes milliseconds to descriptor 3.
import { readFileSync, writeSync } from 'node:fs'
import { SnapshotBuilder } from '@taintplan/formats'
import { findFiles } from '@taintplan/manifests'
import { finish, type RawObject } from '@taintplan/model'
import { simulate, summarize } from '@taintplan/simulator'
import { generateCluster, taintTenth } from '@taintplan/testkit'
import { NO_INPUTS, Workspace } from '@taintplan/workspace'
import { load } from 'js-yaml'
import { tuneV8 } from '../../apps/cli/src/tune-v8.ts'

const loadFile = async (path: string) => Workspace.load({ ...NO_INPUTS, found: await findFiles([path]) })

/** Each prepares, and returns the work to time. */
const PROBES: Record<string, (argument: string) => Promise<() => unknown>> = {
  'what-if': async (dump) => {
    const { snapshot } = await loadFile(dump)
    return () => summarize(finish(simulate(snapshot, taintTenth())))
  },
  'watch-event': async (argument) => {
    const { kind, ...size } = JSON.parse(argument)
    const builder = new SnapshotBuilder()
    const origin = { type: 'cluster' } as const
    let last: RawObject = {}
    for (const object of generateCluster(size)) {
      builder.put(object, origin)
      if (object.kind === kind) last = object
    }
    builder.build()
    const change = kind === 'Pod' ? { status: { phase: 'Pending' } } : { spec: { ...Object(last.spec), replicas: 0 } }
    return () => {
      builder.put({ ...last, ...change }, origin)
      builder.build()
    }
  },
  read: async (dump) => () => loadFile(dump),
  'js-yaml': async (dump) => () => load(readFileSync(dump, 'utf8')),
  live: async (kubeconfig) => () => Workspace.load({ ...NO_INPUTS, cluster: { kubeconfig } }),
}

const [name = '', argument = ''] = process.argv.slice(2)
if (name !== 'js-yaml') tuneV8()
const work = await PROBES[name]?.(argument)
if (!work) throw new Error(`no probe is named ${name}`)
const start = performance.now()
await work()
writeSync(3, String(performance.now() - start))
