#!/usr/bin/env node
import { parseArgs } from 'node:util'
import { createSandbox } from './create-sandbox.js'
import { serveSandbox } from './node/serve-sandbox.js'
import { readScenarios, scenarioNames } from './world/scenarios.js'

const HELP = `Usage: casino-sandbox [options]

Serves a play-money casino back end on 127.0.0.1. Its state lasts until it stops.

  --port <number>    Port to listen on; 0 takes a free one (default 4010)
  --seed <text>      Seed for histories, rolls and prizes (default 1)
  --games <number>   Games in the catalogue, up to 10000 (default 300)
  --scenario <name>  Scenario to switch on; repeat it or use commas for several
  -h, --help         Show this help

Scenarios:
${scenarioNames.map((name) => `  ${name}`).join('\n')}`

async function main(): Promise<string> {
  const { values } = parseArgs({
    options: {
      port: { type: 'string', default: '4010' },
      seed: { type: 'string' },
      games: { type: 'string', default: '300' },
      scenario: { type: 'string', multiple: true, default: [] },
      help: { type: 'boolean', short: 'h' },
    },
  })
  if (values.help) return HELP

  const port = Number(values.port)
  if (!/^\d+$/.test(values.port) || port > 65_535)
    throw new RangeError('port must be a whole number from 0 to 65535.')
  const sandbox = createSandbox({
    seed: values.seed,
    games: Number(values.games),
    scenarios: readScenarios(values.scenario.flatMap((names) => names.split(','))),
  })
  const { url } = await serveSandbox(sandbox, { port }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error
    throw new Error(`Port ${port} is in use. Choose another with --port.`)
  })
  return `Play-money sandbox: ${url}\nAccount demo01, password demo123, withdrawal password 123456`
}

main().then(console.log, (error: Error) => {
  console.error(`casino-sandbox: ${error.message.split('\n')[0]}`)
  process.exitCode = 1
})
