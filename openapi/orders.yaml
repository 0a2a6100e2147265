paths:
  /api/ordercenter/details:
    get:
      operationId: listOrders
      summary: List the member's orders
      tags: [orders]
      x-source: spec
      x-effect: read
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/start_at"
        - $ref: "#/components/parameters/end_at"
        - $ref: "#/components/parameters/type"
      responses:
        "200":
          description: A page of orders, and the totals of the period.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OrderPage" }
              example:
                status: success
                code: 200
                details:
                  current_page: 1
                  data:
                    - {
                        bill_no: R0001,
                        type: recharge,
                        money: 100,
                        created_at: "2026-12-01 02:30:00",
                      }
                total_recharge_amount: 100
                total_withdraw_amount: 0
                total_bonus_amount: 0
                total_fee_amount: 0
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/ordercenter/fee:
    get:
      operationId: listFees
      summary: List the fees that the member paid
      tags: [orders]
      x-source: spec
      x-effect: read
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/start_at"
        - $ref: "#/components/parameters/end_at"
      responses:
        "200":
          description: A page of fees.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FeePage" }
              example:
                status: success
                code: 200
                fee:
                  current_page: 1
                  data:
                    - { id: 1, bill_no: W0001, money: 0.5, created_at: "2026-12-01 02:30:00" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/ordercenter/association:
    get:
      operationId: listOrderAssociations
      summary: List which bonus or fee belongs to which order
      tags: [orders]
      x-source: spec
      x-effect: read
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/page"
        - $ref: "#/components/parameters/limit"
        - $ref: "#/components/parameters/start_at"
        - $ref: "#/components/parameters/end_at"
      responses:
        "200":
          description: A page of associations.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OrderAssociationPage" }
              example:
                status: success
                code: 200
                association:
                  current_page: 1
                  data:
                    - {
                        id: 1,
                        bill_no: R0001,
                        type: bonus,
                        money: 10,
                        created_at: "2026-12-01 02:30:00",
                      }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

components:
  parameters:
    page:
      name: page
      in: query
      description: The page, from 1.
      schema: { type: integer, minimum: 1 }
    limit:
      name: limit
      in: query
      description: Rows a page.
      schema: { type: integer, minimum: 1 }
    start_at:
      name: start_at
      in: query
      x-source: extension
      description: The earliest time to include, on the server's wall clock.
      schema: { $ref: "./shared.yaml#/components/schemas/Time" }
    end_at:
      name: end_at
      in: query
      x-source: extension
      description: The latest time to include, on the server's wall clock.
      schema: { $ref: "./shared.yaml#/components/schemas/Time" }
    type:
      name: type
      in: query
      x-source: extension
      description: One type only. It leaves the totals as they are.
      schema: { $ref: "#/components/schemas/OrderType" }

  schemas:
    OrderType:
      x-source: inferred
      type: string
      enum: [recharge, withdraw, bonus, fee]
    Order:
      x-source: inferred
      type: object
      required: [bill_no, type, money, created_at]
      properties:
        bill_no: { $ref: "./shared.yaml#/components/schemas/Id", description: The order number. }
        type: { $ref: "#/components/schemas/OrderType" }
        money:
          {
            $ref: "./shared.yaml#/components/schemas/Amount",
            description: Never negative. The type gives the direction.,
          }
        status: { $ref: "./shared.yaml#/components/schemas/OrderStatus" }
        description: { type: [string, "null"] }
        created_at: { $ref: "./shared.yaml#/components/schemas/Time" }
    OrderPage:
      x-source: spec
      allOf:
        - $ref: "./shared.yaml#/components/schemas/Envelope"
        - type: object
          required: [details]
          properties:
            details:
              allOf:
                - $ref: "./shared.yaml#/components/schemas/Paginator"
                - type: object
                  required: [data]
                  properties:
                    data: { type: array, items: { $ref: "#/components/schemas/Order" } }
            total_recharge_amount:
              { $ref: "./shared.yaml#/components/schemas/Amount", description: Completed deposits. }
            total_withdraw_amount:
              {
                $ref: "./shared.yaml#/components/schemas/Amount",
                description: Completed withdrawals with their fees.,
              }
            total_bonus_amount:
              { $ref: "./shared.yaml#/components/schemas/Amount", description: Rewards paid. }
            total_fee_amount:
              {
                $ref: "./shared.yaml#/components/schemas/Amount",
                description: Fees of completed withdrawals.,
              }
    Fee:
      x-source: inferred
      type: object
      required: [id, bill_no, money, created_at]
      properties:
        id: { $ref: "./shared.yaml#/components/schemas/Id" }
        bill_no:
          { $ref: "./shared.yaml#/components/schemas/Id", description: The order that was charged. }
        type: { type: string, enum: [general, mandatory] }
        order_money:
          { $ref: "./shared.yaml#/components/schemas/Amount", description: That order's amount. }
        rate: { type: [number, string], description: In percent. }
        money: { $ref: "./shared.yaml#/components/schemas/Amount" }
        created_at: { $ref: "./shared.yaml#/components/schemas/Time" }
    FeePage:
      x-source: spec
      allOf:
        - $ref: "./shared.yaml#/components/schemas/Envelope"
        - type: object
          required: [fee]
          properties:
            fee:
              allOf:
                - $ref: "./shared.yaml#/components/schemas/Paginator"
                - type: object
                  required: [data]
                  properties:
                    data: { type: array, items: { $ref: "#/components/schemas/Fee" } }
    OrderAssociation:
      x-source: inferred
      type: object
      required: [id, bill_no, type, money, created_at]
      properties:
        id: { $ref: "./shared.yaml#/components/schemas/Id" }
        bill_no:
          { $ref: "./shared.yaml#/components/schemas/Id", description: The deposit or withdrawal. }
        order_type: { $ref: "#/components/schemas/OrderType" }
        order_money: { $ref: "./shared.yaml#/components/schemas/Amount" }
        type: { type: string, enum: [bonus, fee] }
        money: { $ref: "./shared.yaml#/components/schemas/Amount" }
        description: { type: [string, "null"] }
        created_at: { $ref: "./shared.yaml#/components/schemas/Time" }
    OrderAssociationPage:
      x-source: spec
      allOf:
        - $ref: "./shared.yaml#/components/schemas/Envelope"
        - type: object
          required: [association]
          properties:
            association:
              allOf:
                - $ref: "./shared.yaml#/components/schemas/Paginator"
                - type: object
                  required: [data]
                  properties:
                    data: { type: array, items: { $ref: "#/components/schemas/OrderAssociation" } }
