/** The copy of the order center's pages. */
export const siteOrdersMessages = {
  'site.orders': 'Central de pedidos',
  'site.orders.details': 'Pedidos',
  'site.orders.details.lead': 'Seus depósitos, saques, bônus e taxas em um só lugar.',
  'site.orders.fees': 'Taxas',
  'site.orders.fees.lead': 'O que foi cobrado em cada saque.',
  'site.orders.associations': 'Origem de bônus e taxas',
  'site.orders.associations.lead': 'A que pedido pertence cada bônus ou taxa.',
} as const
