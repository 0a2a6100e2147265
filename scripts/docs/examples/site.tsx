import { useAvailability, useLanguages, useSiteConfig, useSocialLinks } from '@casino/hooks'

// useAvailability
export function Outage() {
  const { status, retry } = useAvailability()
  if (status === 'available') return null
  const texts = {
    offline: 'Você está sem conexão.',
    maintenance: 'Estamos em manutenção.',
    'region-blocked': 'Indisponível na sua região.',
  }
  return (
    <p role="alert">
      {texts[status]}{' '}
      <button type="button" onClick={retry}>
        Tentar de novo
      </button>
    </p>
  )
}

// useLanguages
export function LanguageMenu({ pick }: { pick(tag: string): void }) {
  const { data: languages } = useLanguages()
  // Hand the tag to the provider's `language`.
  return languages?.map(({ tag, name }) => (
    <button key={tag} type="button" lang={tag} onClick={() => pick(tag)}>
      {name ?? tag}
    </button>
  ))
}

// useSiteConfig
export function Logo() {
  const { data: site } = useSiteConfig()
  return site?.logoUrl ? <img src={site.logoUrl} alt={site.name} /> : site?.name
}

// useSocialLinks
export function SocialLinks() {
  const { data: links } = useSocialLinks()
  return links?.map(({ name, url }) => (
    <a key={url} href={url} target="_blank" rel="noreferrer">
      {name}
    </a>
  ))
}
