import * as ui from '@casino/ui'
import { expect, it } from 'vitest'

it('exports what it promised', () => {
  expect(Object.keys(ui).sort()).toMatchSnapshot()
})
