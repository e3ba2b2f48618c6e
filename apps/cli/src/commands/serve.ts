import { existsSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { listSome } from '@taintplan/model'
import { digest, type Launch, serve } from '@taintplan/server'
import type { InputFlags } from '../flags.ts'
import { configOf, fileInputs, givenPaths, namesCluster } from '../inputs.ts'
import { print, warn } from '../output.ts'
import { limitHeapGrowth } from '../tune-v8.ts'

interface Flags extends InputFlags {
  readonly port?: number
  readonly open: boolean
}

/** This module runs from the sources and from the bundle, which lie at different depths. */
function packageRoot(folder = import.meta.dirname): string {
  return existsSync(join(folder, 'examples')) || dirname(folder) === folder ? folder : packageRoot(dirname(folder))
}

async function contextOf(flags: Flags): Promise<string | undefined> {
  if (!namesCluster(flags)) return undefined
  const { connect } = await import('@taintplan/cluster')
  return flags.context ?? (await connect({ kubeconfig: flags.kubeconfig })).context.name
}

async function openedBy(flags: Flags): Promise<Launch['opened']> {
  const paths = givenPaths(flags)
  // A kubeconfig alone only says which contexts the start page offers.
  if (paths.length === 0 && flags.context === undefined) return undefined
  const context = await contextOf(flags)
  // A path that does not exist is refused here, and not in the page.
  await fileInputs(flags)
  return {
    title: paths.length > 0 ? listSome(paths) : undefined,
    key: digest(JSON.stringify([paths.map((path) => resolve(path)), context, flags.namespace])),
    context,
    files: () => fileInputs(flags),
  }
}

export async function servePage(flags: Flags): Promise<void> {
  limitHeapGrowth()
  const root = packageRoot()
  const { url, close } = await serve({
    port: flags.port ?? 0,
    pageFolder: process.env.TAINTPLAN_WEB ?? join(root, 'dist', 'web'),
    examplesFolder: join(root, 'examples'),
    stateFolder: join(process.env.XDG_STATE_HOME || join(homedir(), '.local', 'state'), 'taintplan'),
    kubeconfig: flags.kubeconfig,
    defaults: { config: configOf(flags), namespace: flags.namespace },
    opened: await openedBy(flags),
  })
  process.once('exit', close)
  print([url])
  warn('taintplan is running at the URL above. Press Ctrl-C to stop it.')
  if (!flags.open) return
  const { default: open } = await import('open')
  const noBrowser = () => warn('No browser could be opened; open the URL yourself.')
  await open(url).then((browser) => browser.on('error', noBrowser), noBrowser)
}
