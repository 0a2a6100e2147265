import { decimal } from '../world/money.js'

const field = (id: string, value: string): string =>
  id + String(value.length).padStart(2, '0') + value

// CRC-16/CCITT-FALSE, as the BR Code manual asks.
function checksum(text: string): string {
  let crc = 0xffff
  for (const character of text) {
    crc ^= character.charCodeAt(0) << 8
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff
  }
  return crc.toString(16).toUpperCase().padStart(4, '0')
}

/**
 * A dynamic BR Code that no bank can pay: it holds no key, and its host can never exist.
 * brazilian-utils' `generatePixPayload` refuses to put an amount in a dynamic code.
 */
export function pixCodeFor(ticket: string, centavos: number): string {
  const unsigned = [
    field('00', '01'),
    field('01', '12'),
    field('26', field('00', 'br.gov.bcb.pix') + field('25', `pix.sandbox.invalid/qr/${ticket}`)),
    field('52', '0000'),
    field('53', '986'),
    field('54', decimal(centavos)),
    field('58', 'BR'),
    field('59', 'DINHEIRO DE TESTE'),
    field('60', 'SAO PAULO'),
    field('62', field('05', '***')),
    '6304',
  ].join('')
  return unsigned + checksum(unsigned)
}
