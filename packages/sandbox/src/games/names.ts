import type { Wire } from '../server/operation.js'

/** Ten subjects for each category's games. */
export const SUBJECTS: Record<Wire['GameCategory'], string> = {
  slot: 'Onça,Tucano,Coroa,Tesouro,Arara,Rubi,Capivara,Baú,Jabuticaba,Talismã',
  crash: 'Foguete,Balão,Cometa,Pipa,Planador,Zepelim,Órbita,Falcão,Meteoro,Decolagem',
  live: 'Salão,Estúdio,Palco,Mesa,Sarau,Varanda,Camarote,Terraço,Gala,Encontro',
  card: 'Truco,Ás,Valete,Canastra,Curinga,Dama,Trunfo,Naipe,Pôquer,Baralho',
  fish: 'Pescaria,Dourado,Cardume,Arraia,Jangada,Pérola,Tucunaré,Recife,Boto,Anzol',
  casino: 'Roleta,Dados,Bacará,Ficha,Palácio,Vinte e Um,Cofre,Clube,Roda,Cartola',
  arcade: 'Fliperama,Labirinto,Pião,Blocos,Argolas,Bolhas,Peteca,Túnel,Ioiô,Carrossel',
  bingo: 'Bingo,Cartela,Globo,Tômbola,Quermesse,Víspora,Arraial,Prenda,Festa,Coreto',
  sports: 'Pênalti,Clássico,Regata,Golaço,Maratona,Vôlei,Rali,Drible,Surfe,Taça',
  lottery: 'Bilhete,Trevo,Sorteio,Raspadinha,Dezena,Rifa,Palpite,Ferradura,Figa,Números',
  video: 'Missão,Lenda,Guardiões,Expedição,Portal,Odisseia,Heróis,Enigma,Robôs,Jornada',
}

/** What follows a subject. Each fits either gender and number. */
export const SETTINGS: string[] = [
  'de Ouro,do Sertão,da Lua,Tropical,de Ipê,do Cerrado,de Verão,da Aurora,de Néon,do Pantanal',
  'de Cristal,da Amazônia,de Prata,do Farol,de Carnaval,da Serra,de Jade,do Vulcão,da Ilha,de Fogo',
  'do Oásis,de Safira,da Maré,do Trovão,de Âmbar,da Meia-Noite,do Sol,de Açúcar,da Brisa,de Coral',
].flatMap((line) => line.split(','))

/** What tells sequels apart, once a large catalogue has used every name. */
export const EDITIONS: string[] = ['', ' II', ' III', ' IV']
