openapi: 3.1.0
info:
  title: Casino API
  version: 0.1.0
  license: { name: MIT, identifier: MIT }
  description: |
    The calls that the casino front end makes. No real back end has answered this contract yet.

    `x-source` says where an operation, schema or field comes from: `spec` (the product's
    specification gives it), `inferred` (from Laravel's habits and related back ends) or
    `extension` (ours).

    `x-effect` is `read`, `write` or `money`. Many reads are POSTs, so retries follow this mark and
    never the method. A `money` call is sent at most once, and succeeds only on `status: "success"`,
    or on `code: 200` with no `status`.

    A client sends `Accept: application/json` and no custom header. An `Authorization: Bearer …`
    header on any reply replaces the client's token.

    Each list is described in its usual form. The SDK also reads a bare array, an object with
    numeric keys, either paginator, and `data` beside `links` and `meta`. A read needs no envelope.
servers:
  - url: /
    description: The operator's API host.
security:
  - bearer: []
tags:
  - { name: auth, description: "Captcha, registration, sign-in and the member." }
  - { name: wallet, description: "Deposits, withdrawals, payout accounts and platform balances." }
  - { name: games, description: "The lobby, favourites, launch, bet records and rebates." }
paths:
  /api/auth/captcha: { $ref: "./auth.yaml#/paths/~1api~1auth~1captcha" }
  /api/auth/login2: { $ref: "./auth.yaml#/paths/~1api~1auth~1login2" }
  /api/auth/register2: { $ref: "./auth.yaml#/paths/~1api~1auth~1register2" }
  /api/auth/me: { $ref: "./auth.yaml#/paths/~1api~1auth~1me" }
  /api/auth/logout: { $ref: "./auth.yaml#/paths/~1api~1auth~1logout" }
  /api/payments/list: { $ref: "./wallet.yaml#/paths/~1api~1payments~1list" }
  /api/payment/online/list: { $ref: "./wallet.yaml#/paths/~1api~1payment~1online~1list" }
  /api/recharge/online: { $ref: "./wallet.yaml#/paths/~1api~1recharge~1online" }
  /api/recharge/list: { $ref: "./wallet.yaml#/paths/~1api~1recharge~1list" }
  /api/member/drawing_pwd/set: { $ref: "./wallet.yaml#/paths/~1api~1member~1drawing_pwd~1set" }
  /api/drawing/rules: { $ref: "./wallet.yaml#/paths/~1api~1drawing~1rules" }
  /api/drawing: { $ref: "./wallet.yaml#/paths/~1api~1drawing" }
  /api/drawing/list: { $ref: "./wallet.yaml#/paths/~1api~1drawing~1list" }
  /api/memberbanks/save: { $ref: "./wallet.yaml#/paths/~1api~1memberbanks~1save" }
  /api/memberbanks/display: { $ref: "./wallet.yaml#/paths/~1api~1memberbanks~1display" }
  /api/member/bank: { $ref: "./wallet.yaml#/paths/~1api~1member~1bank" }
  /api/member/bank/{id}: { $ref: "./wallet.yaml#/paths/~1api~1member~1bank~1{id}" }
  /api/day7/getAllBalance: { $ref: "./wallet.yaml#/paths/~1api~1day7~1getAllBalance" }
  /api/game/recovery_last: { $ref: "./wallet.yaml#/paths/~1api~1game~1recovery_last" }
  /api/games/apisv2: { $ref: "./games.yaml#/paths/~1api~1games~1apisv2" }
  /api/games/listsv2: { $ref: "./games.yaml#/paths/~1api~1games~1listsv2" }
  /api/games/popular: { $ref: "./games.yaml#/paths/~1api~1games~1popular" }
  /api/games/promotion: { $ref: "./games.yaml#/paths/~1api~1games~1promotion" }
  /api/games/follow: { $ref: "./games.yaml#/paths/~1api~1games~1follow" }
  /api/games/follow/set: { $ref: "./games.yaml#/paths/~1api~1games~1follow~1set" }
  /api/games/follow/delete: { $ref: "./games.yaml#/paths/~1api~1games~1follow~1delete" }
  /api/day7/day7LoginV2: { $ref: "./games.yaml#/paths/~1api~1day7~1day7LoginV2" }
  /api/game/record: { $ref: "./games.yaml#/paths/~1api~1game~1record" }
  /api/games/rebates/list: { $ref: "./games.yaml#/paths/~1api~1games~1rebates~1list" }
  /api/games/rebates/details: { $ref: "./games.yaml#/paths/~1api~1games~1rebates~1details" }
components:
  securitySchemes:
    bearer: { type: http, scheme: bearer }
