/** The copy of the download page. */
export const siteDownloadMessages = {
  'site.download.title': 'Instale o app',
  'site.download.lead':
    'Abra o {name} direto da tela inicial, sem passar pela loja de aplicativos.',
  'site.download.install': 'Instalar agora',
  'site.download.installed': 'O app já está instalado neste aparelho.',
  'site.download.how': 'Ver como instalar',
  'site.download.android': 'Android',
  'site.download.android-steps': 'No Chrome, abra o menu e toque em “Instalar app”.',
  'site.download.iphone': 'iPhone e iPad',
  'site.download.iphone-steps':
    'No Safari, toque em “Compartilhar” e depois em “Adicionar à Tela de Início”.',
  'site.download.computer': 'Computador',
  'site.download.computer-steps':
    'No Chrome ou no Edge, clique no ícone de instalação da barra de endereço.',
  'site.download.back': 'Continuar no site',
} as const
