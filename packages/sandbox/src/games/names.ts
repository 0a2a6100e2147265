import type { Wire } from '../state/wire.js'

/** The subjects of each category's games, in the order in which its tiles draw their motifs. */
export const SUBJECTS: Record<Wire['GameCategory'], string> = {
  slot: 'Giro,Onça,Cerejas,Coroa,Joia,Tucano,Sete,Baú,Melancia,Sino,Pirâmide',
  crash: 'Foguete,Jato,Balão,Órbita,Subida,Cometa,Decolagem,Voo,Disco,Escalada',
  live: 'Salão,Roda,Mesa,Palco,Gala,Show,Camarote,Sarau',
  card: 'Canastra,Ás,Pôquer,Dama,Baralho,Naipe,Truco,Rainha',
  fish: 'Recife,Polvo,Tubarão,Baiacu,Pérola,Cardume,Tentáculos,Barbatana,Pescaria,Concha',
  casino: 'Roleta,Dados,Fichas,Magnata,Cassino,Lance,Cofre,Clube',
  arcade: 'Fliperama,Pavio,Pinos,Doces,Labirinto,Estouro,Cascata,Confeito',
  bingo: 'Cartela,Bingo,Globo,Tômbola,Víspora,Quermesse,Arraial,Festa',
  sports: 'Pênalti,Taça,Cesta,Clássico,Raquete,Golaço,Troféu,Enterrada,Camisa,Voleio',
  lottery: 'Bilhete,Trevo,Sorteio,Ferradura,Dezena,Rifa,Palpite,Urna,Talismã,Números',
  video: 'Missão,Guardiões,Robôs,Poção,Jornada,Lenda,Odisseia,Elixir',
}

/** What follows a subject. Each fits either gender and number. */
export const SETTINGS: string[] = [
  'de Ouro,do Sertão,da Lua,Tropical,de Ipê,do Cerrado,de Verão,da Aurora,de Néon,do Pantanal',
  'de Cristal,da Amazônia,de Prata,do Farol,de Carnaval,da Serra,de Jade,do Vulcão,da Ilha,de Fogo',
  'do Oásis,de Safira,da Maré,do Trovão,de Âmbar,da Meia-Noite,do Sol,de Açúcar,da Brisa,de Coral',
].flatMap((line) => line.split(','))

/** What tells sequels apart, once a large catalogue has used every name. */
export const EDITIONS: string[] = ['', ' II', ' III', ' IV']
