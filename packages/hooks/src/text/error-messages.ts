/** What each kind of error means for the player, and the notices that go with failures. */
export const errorMessages = {
  'error.offline': 'Você está sem conexão. Confira a internet e tente de novo.',
  'error.network': 'Erro de rede. Tente novamente mais tarde.',
  'error.timeout': 'O servidor demorou para responder. Tente de novo.',
  'error.unauthenticated': 'Você não está conectado. Entre na sua conta primeiro.',
  'error.forced-offline': 'Erro de rede. Tente novamente mais tarde.',
  'error.validation': 'Informe os dados corretamente.',
  'error.rejected': 'O pedido foi recusado.',
  'error.rate-limited': 'Muitas tentativas. Aguarde um pouco e tente de novo.',
  'error.rate-limited-for': 'Muitas tentativas. Tente de novo em {seconds} s.',
  'error.maintenance': 'Estamos em manutenção. Volte em instantes.',
  'error.region-blocked': 'Este serviço não está disponível na sua região.',
  'error.server': 'Algo deu errado do nosso lado. Tente novamente mais tarde.',
  'error.bad-response': 'Não foi possível ler a resposta do servidor. Tente de novo.',
  'error.outcome-unknown':
    'Não sabemos se o pedido foi concluído. Confira o saldo e o histórico antes de tentar de novo.',
  'error.outcome-unknown-balance':
    'Não sabemos se o pedido foi concluído. Confira o saldo antes de tentar de novo.',
  'error.outcome-unknown-change':
    'A resposta não chegou, e a alteração pode ter sido feita. Confira antes de tentar de novo.',
  'error.unexpected': 'Algo deu errado. Tente de novo.',
  'error.load-failed': 'Falha ao carregar.',
  'error.stale': 'Estas informações podem estar desatualizadas',
  'error.reload-failed': 'Não foi possível atualizar agora.',
  'error.updating': 'Atualizando…',
  'error.form': 'Corrija o erro no formulário.',
} as const
