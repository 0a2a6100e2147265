import type { PaymentMethod } from '../state/checkout.js'

/** The kinds of payment method. */
export const CATEGORIES = [
  { type: 'pix', name: { pt: 'Pix', en: 'Pix', zh: 'Pix' } },
  { type: 'ted', name: { pt: 'Transferência', en: 'Transfer', zh: '转账' } },
]

/** The first method, by which the seeded members made their deposits. */
export const PIX: PaymentMethod = {
  id: 1,
  type: 'pix',
  min: 10_00,
  max: 5000_00,
  name: { pt: 'Pix', en: 'Pix', zh: 'Pix' },
  givesCode: true,
}

/** Every payment method. */
export const METHODS: PaymentMethod[] = [
  PIX,
  {
    id: 2,
    type: 'pix',
    min: 500_00,
    max: 50_000_00,
    name: { pt: 'Pix para valores altos', en: 'Pix for large amounts', zh: 'Pix 大额' },
  },
  {
    id: 3,
    type: 'ted',
    min: 50_00,
    max: 20_000_00,
    name: { pt: 'Transferência bancária', en: 'Bank transfer', zh: '银行转账' },
  },
]
