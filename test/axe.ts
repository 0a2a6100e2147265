import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type Axe from 'axe-core'
import type { Page } from 'playwright'

/** The global that the script defines in a frame. */
declare const axe: typeof Axe

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8')

/**
 * What axe finds in a Playwright page and its frames, one line each. `runOnly` lists axe's tags or
 * rules. `@axe-core/playwright` opens a second page for each check, which doubles its time.
 */
export async function axeFindings(page: Page, runOnly?: string[]): Promise<string[]> {
  const options: Axe.RunOptions = { resultTypes: ['violations'], preload: false, iframes: false }
  if (runOnly) options.runOnly = runOnly
  const findings: string[] = []
  for (const frame of page.frames()) {
    await frame.evaluate(source)
    const violations = await frame.evaluate(
      async (sent) => (await axe.run(sent)).violations,
      options,
    )
    for (const { id, nodes } of violations)
      for (const { target, failureSummary } of nodes)
        findings.push(`${id} at ${target}: ${failureSummary}`)
  }
  return findings
}
