import { getSiteConfig, listLanguages, listSocialLinks } from '@casino/sdk'
import { expect, it } from 'vitest'
import { setup } from '#test/client.js'
import { ok, scripted } from '#test/scripted.js'

it.each([
  [{ site: 'aurora' }, {}, '?lang=pt&sitename=aurora'],
  [{ site: 'aurora' }, { host: 'aurora.example' }, '?lang=pt&domain=aurora.example'],
])('lists languages as BCP 47 tags with %o and %o', async (options, parameters, search) => {
  const { client, network } = setup({ account: null, ...options })
  const languages = await listLanguages(client, parameters)
  expect(languages.map(({ tag }) => tag)).toEqual(['pt-BR', 'en', 'zh-CN'])
  expect(new URL(network.sent()[0].url).search).toBe(search)
})

it('reads picker options, and the codes that the client maps', async () => {
  const languageList = [
    { value: 'br', option: 'Português', icon: '/br.svg' },
    { value: 'zh_TW', icon: 'javascript:alert(1)' },
  ]
  const { client } = scripted({ languageList }, { languageCodes: { 'pt-BR': 'br' } })
  expect(await listLanguages(client)).toEqual([
    { tag: 'pt-BR', name: 'Português', flagUrl: 'https://api.test/br.svg' },
    { tag: 'zh-TW' },
  ])
})

it('gives the logo, the background and the social links', async () => {
  const { client } = setup({ account: null, site: 'aurora' })
  expect(await getSiteConfig(client)).toMatchObject({
    name: 'aurora',
    logoUrl: expect.stringContaining('logo'),
    backgroundImageUrl: expect.stringContaining('background'),
  })
  expect(await listSocialLinks(client)).toHaveLength(3)
})

it('reads an empty map as a site that says nothing', async () => {
  const { client } = scripted(ok({ data: [] }))
  expect(await getSiteConfig(client)).toEqual({})
  expect(await listLanguages(client)).toEqual([])
})

it('drops every unsafe address', async () => {
  const bad = 'javascript:alert(1)'
  const data = {
    logo: bad,
    background_image: bad,
    background_video: bad,
    live_stream_url: bad,
    help_link: bad,
  }
  expect(await getSiteConfig(scripted(ok({ data })).client)).toEqual({})

  const links = [
    { platform: 'a', link: bad },
    { platform: 'b', link: 'https://b.example', icon: bad },
  ]
  expect(await listSocialLinks(scripted(links).client)).toEqual([
    { platform: 'b', name: 'b', url: 'https://b.example' },
  ])
})
