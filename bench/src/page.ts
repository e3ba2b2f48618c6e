import { basename } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { type ShapeName, scratchFolder, startTaintplan, toolPath } from '@taintplan/testkit'
import { dumpOf } from './dumps.ts'
import { type Samples, type Settings, sideBySide } from './measure.ts'
import { printRow } from './table.ts'

const NODES = 5000
const WATCHED = '.view, .inspector, .palette'
/** The page has finished when it has been still for this long, with nothing on its way. */
const QUIET_MS = 500

/** Three of each, so that no sample is answered from what an earlier one cached. */
interface Subjects {
  readonly workloads: readonly string[]
  readonly pools: readonly string[]
  /** The group that holds the workloads, where they are grouped. */
  readonly group?: string
}

const EXAMPLE: Subjects = {
  workloads: ['shop/api', 'shop/checkout', 'shop/postgres'],
  pools: ['general', 'spot', 'gpu'],
}
const GENERATED: Subjects = {
  workloads: ['team-1/app-1', 'team-1/app-41', 'team-1/app-81'],
  pools: ['general-a', 'general-b', 'general-c'],
  group: 'team-1',
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })

/** By keyboard, which also reaches a card that is out of view. */
const press = (page: Page, name: string | RegExp) => button(page, name).first().press('Enter')

const settled = (page: Page) =>
  page.waitForFunction(() => document.querySelector('.workbench') && !document.querySelector('.spinner, progress'))

/** From the user's last input until the frame that shows the last change it leads to. */
async function untilPainted(page: Page, act: () => Promise<void>): Promise<number> {
  await settled(page)
  const probe = await page.evaluateHandle((watched) => {
    const times = { input: Infinity, painted: 0 }
    const observer = new MutationObserver((changes) => {
      const elements = changes.map(({ target }) => (target instanceof Element ? target : target.parentElement))
      if (!elements.some((element) => element?.closest(watched))) return
      requestAnimationFrame(() => setTimeout(() => Object.assign(times, { painted: performance.now() })))
    })
    observer.observe(document.body, { subtree: true, childList: true, characterData: true })
    for (const type of ['keydown', 'pointerdown', 'input']) {
      addEventListener(type, ({ timeStamp }) => Object.assign(times, { input: timeStamp }), true)
    }
    return { times, observer }
  }, WATCHED)
  await act()
  await page.waitForFunction(
    ({ probe: { times }, busy, quiet }) =>
      times.painted > times.input && performance.now() - times.painted > quiet && !document.querySelector(busy),
    { probe, busy: `:is(${WATCHED}) .spinner`, quiet: QUIET_MS },
  )
  return probe.evaluate(({ times, observer }) => {
    observer.disconnect()
    return times.painted - times.input
  })
}

/** Each does its work on one workload and one pool, and gives the time of the step that it is named for. */
const WORKS: Record<string, (page: Page, workload: string, pool: string) => Promise<number>> = {
  select: (page, workload) => untilPainted(page, () => press(page, new RegExp(`^${workload} `))),
  async search(page, workload) {
    await page.keyboard.press('Control+k')
    const ms = await untilPainted(page, () => page.locator('.palette input').fill(workload))
    await page.keyboard.press('Escape')
    return ms
  },
  async 'switch view'(page) {
    const ms = await untilPainted(page, () => page.getByRole('tab', { name: 'Matrix' }).click())
    await page.getByRole('tab', { name: 'Graph' }).click()
    return ms
  },
  async 'edit one workload'(page, workload) {
    await press(page, `Let ${workload} tolerate a taint`)
    return untilPainted(page, () => page.getByRole('menuitem', { name: /^spot/ }).click())
  },
  'open a group': (page, _, pool) => untilPainted(page, () => press(page, `Open ${pool}`)),
  async 'edit one node'(page, _, pool) {
    await press(page, new RegExp(`^${pool}-\\d+ `))
    await settled(page)
    await button(page, 'What if').click()
    const ms = await untilPainted(page, () => page.getByRole('menuitem', { name: 'Cordon' }).click())
    await press(page, `Close ${pool}`)
    return ms
  },
}

async function pageCosts(input: string, cwd: string | undefined, { workloads, pools, group }: Subjects) {
  // With a state folder of its own, or it would resume the plan of the run before.
  const server = await startTaintplan(['-f', input], { cwd, env: { XDG_STATE_HOME: scratchFolder() } })
  const browser = await chromium.launch({ executablePath: toolPath('chromium') })
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    page.setDefaultTimeout(60_000)
    await page.goto(server.url)
    if (group) await press(page, `Open ${group}`)
    const samples: Samples = []
    for (const [index, workload] of workloads.entries()) {
      for (const [name, work] of Object.entries(WORKS))
        samples.push([name, { ms: await work(page, workload, pools[index] ?? '') }])
    }
    return samples
  } finally {
    await browser.close()
    await server.stop()
  }
}

export async function pageSpeed(settings: Settings, shape: ShapeName): Promise<void> {
  const dump = basename(await dumpOf(settings, NODES, shape))
  const large = () => pageCosts(dump, settings.folder, GENERATED)
  const example = () => pageCosts('examples/cluster', undefined, EXAMPLE)
  for (const row of await sideBySide(settings.runs, large, example)) printRow({ ...row, shape, target: { atMost: 2 } })
}
