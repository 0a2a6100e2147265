import type { Translated } from '../server/language.js'

const en = {
  balance: 'Balance',
  stake: 'Stake',
  play: 'Play a round',
  ready: 'Choose a stake and roll the die.',
  won: (roll: number, prize: string): string => `You rolled ${roll} and won ${prize}.`,
  lost: (roll: number, stake: string): string => `You rolled ${roll} and lost ${stake}.`,
  odds: (times: number, rtp: number): string =>
    `A fair die: 4, 5 or 6 pays ${times}× the stake. Return to player: ${rtp}%.`,
  noFunds: 'Your balance is too low for this stake. Lower it, or make a deposit.',
  lossLimit: 'This stake could take you past your loss limit.',
  timeLimit: 'You have reached your daily time limit.',
  onBreak: 'Games are closed while your pause or self-exclusion lasts.',
  refused: 'This round could not be played.',
  home: 'Home',
  deposit: 'Deposit',
  autoplay: 'Autoplay',
  paused: 'Paused',
  offline: 'No connection. The round may have counted: check your balance.',
  maintenance: 'This game is under maintenance. Come back shortly.',
}

const comma = (figure: number): string => String(figure).replace('.', ',')

/** The text of the demo game. */
export const GAME_WORDS: Translated<typeof en> = {
  en,
  pt: {
    balance: 'Saldo',
    stake: 'Aposta',
    play: 'Jogar uma rodada',
    ready: 'Escolha a aposta e jogue o dado.',
    won: (roll, prize) => `Você tirou ${roll} e ganhou ${prize}.`,
    lost: (roll, stake) => `Você tirou ${roll} e perdeu ${stake}.`,
    odds: (times, rtp) =>
      `Dado honesto: 4, 5 ou 6 paga ${comma(times)}× a aposta. Retorno ao jogador: ${comma(rtp)}%.`,
    noFunds: 'Seu saldo não cobre esta aposta. Diminua o valor ou faça um depósito.',
    lossLimit: 'Esta aposta pode ultrapassar seu limite de perda.',
    timeLimit: 'Você atingiu seu limite diário de tempo.',
    onBreak: 'Os jogos ficam fechados durante sua pausa ou autoexclusão.',
    refused: 'Não foi possível jogar esta rodada.',
    home: 'Início',
    deposit: 'Depositar',
    autoplay: 'Automático',
    paused: 'Jogo pausado',
    offline: 'Sem conexão. A rodada pode ter valido: confira seu saldo.',
    maintenance: 'Este jogo está em manutenção. Volte em instantes.',
  },
  zh: {
    balance: '余额',
    stake: '投注额',
    play: '玩一局',
    ready: '选择投注额，然后掷骰子。',
    won: (roll, prize) => `您掷出 ${roll} 点，赢得 ${prize}。`,
    lost: (roll, stake) => `您掷出 ${roll} 点，输掉 ${stake}。`,
    odds: (times, rtp) => `公平骰子：掷出 4、5 或 6 点可得投注额的 ${times} 倍。返奖率：${rtp}%。`,
    noFunds: '余额不足以支付此投注。请降低投注额或充值。',
    lossLimit: '此投注可能超出您的亏损限额。',
    timeLimit: '您已达到每日时间限额。',
    onBreak: '暂停或自我排除期间无法游戏。',
    refused: '本局无法进行。',
    home: '首页',
    deposit: '充值',
    autoplay: '自动游戏',
    paused: '游戏已暂停',
    offline: '网络已断开。本局可能已生效，请查看余额。',
    maintenance: '游戏维护中，请稍后再来。',
  },
}
