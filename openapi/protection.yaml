paths:
  /api/protection:
    get:
      operationId: getProtection
      summary: Get the member's limits, pause or exclusion
      tags: [protection]
      x-source: extension
      x-effect: read
      parameters: [$ref: "./shared.yaml#/components/parameters/lang"]
      responses:
        "200":
          description: The protection.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/Protection" }
              example:
                status: success
                code: 200
                data:
                  limits:
                    - kind: deposit
                      period: day
                      money: "200.00"
                      used_money: "50.00"
                      remaining_money: "150.00"
                      resets_at: "2026-12-02 00:00:00"
                      pending: { money: "500.00", effective_at: "2026-12-02 10:00:00" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/protection/limit/set:
    post:
      operationId: setLimit
      summary: Set a limit
      description: >-
        A first or lower limit holds at once, drops a pending change, and ends the unpaid deposits
        that would pass it. The present value only drops a pending change, which is how one is
        cancelled. A higher one holds after 24 hours.
      tags: [protection]
      x-source: extension
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LimitRequest" }
            example: { kind: deposit, period: day, money: "200.00" }
      responses:
        "200":
          description: The protection as it now stands.
          headers:
            Idempotent-Replayed: { $ref: "./shared.yaml#/components/headers/replayed" }
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/Protection" }
              example:
                status: success
                code: 200
                data:
                  limits: [{ kind: deposit, period: day, money: "200.00" }]
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/protection/limit/remove:
    post:
      operationId: removeLimit
      summary: Remove a limit, after 24 hours
      tags: [protection]
      x-source: extension
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LimitChoice" }
            example: { kind: time, period: day }
      responses:
        "200":
          description: The protection as it now stands.
          headers:
            Idempotent-Replayed: { $ref: "./shared.yaml#/components/headers/replayed" }
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/Protection" }
              example:
                status: success
                code: 200
                data:
                  limits:
                    - {
                        kind: time,
                        period: day,
                        minutes: 60,
                        pending: { effective_at: "2026-12-02 10:00:00" },
                      }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/protection/pause:
    post:
      operationId: pauseAccount
      summary: Pause the account
      description: It can't be ended early, and never shortens a pause or exclusion that holds.
      tags: [protection]
      x-source: extension
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PauseRequest" }
            example: { days: 7 }
      responses:
        "200":
          description: The protection as it now stands.
          headers:
            Idempotent-Replayed: { $ref: "./shared.yaml#/components/headers/replayed" }
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/Protection" }
              example:
                status: success
                code: 200
                data:
                  limits: []
                  restriction: { type: pause, ends_at: "2026-12-08 10:00:00" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/protection/exclude:
    post:
      operationId: selfExclude
      summary: Exclude oneself, for a term or for good
      description: It can't be ended early, and never shortens a pause or exclusion that holds.
      tags: [protection]
      x-source: extension
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExclusionRequest" }
            example: { days: 180 }
      responses:
        "200":
          description: The protection as it now stands.
          headers:
            Idempotent-Replayed: { $ref: "./shared.yaml#/components/headers/replayed" }
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/Protection" }
              example:
                status: success
                code: 200
                data:
                  limits: []
                  restriction: { type: exclusion, ends_at: "2027-05-30 10:00:00" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

components:
  schemas:
    LimitChoice:
      x-source: extension
      description: >-
        Periods follow the calendar in São Paulo, and a week starts on Monday. A time limit is
        always by day.
      type: object
      required: [kind, period]
      properties:
        kind: { type: string, enum: [deposit, loss, time] }
        period: { type: string, enum: [day, week, month] }
    LimitRequest:
      x-source: extension
      description: A time limit takes `minutes`, the others `money`.
      allOf:
        - $ref: "#/components/schemas/LimitChoice"
        - type: object
          properties:
            money: { $ref: "./shared.yaml#/components/schemas/SentAmount" }
            minutes: { type: integer, minimum: 1, maximum: 1440 }
    Limit:
      x-source: extension
      description: A time limit has the fields in minutes, the others those in money.
      allOf:
        - $ref: "#/components/schemas/LimitChoice"
        - type: object
          properties:
            money: { $ref: "./shared.yaml#/components/schemas/Amount" }
            used_money:
              {
                $ref: "./shared.yaml#/components/schemas/Amount",
                description: Pending deposits count.,
              }
            remaining_money: { $ref: "./shared.yaml#/components/schemas/Amount" }
            minutes: { $ref: "./shared.yaml#/components/schemas/Count" }
            used_minutes: { $ref: "./shared.yaml#/components/schemas/Count" }
            remaining_minutes: { $ref: "./shared.yaml#/components/schemas/Count" }
            resets_at:
              {
                $ref: "./shared.yaml#/components/schemas/Time",
                description: When the next period starts.,
              }
            pending: { $ref: "#/components/schemas/PendingLimit" }
    PendingLimit:
      x-source: extension
      description: A change that waits. With neither `money` nor `minutes` it is a removal.
      type: object
      required: [effective_at]
      properties:
        money: { $ref: "./shared.yaml#/components/schemas/Amount" }
        minutes: { $ref: "./shared.yaml#/components/schemas/Count" }
        effective_at: { $ref: "./shared.yaml#/components/schemas/Time" }
    Restriction:
      x-source: extension
      description: >-
        While it holds, deposits, games and claims are refused. Signing in, records and withdrawal
        still work.
      type: object
      required: [type]
      properties:
        type: { type: string, enum: [pause, exclusion] }
        started_at: { $ref: "./shared.yaml#/components/schemas/Time" }
        ends_at:
          {
            $ref: "./shared.yaml#/components/schemas/Time",
            description: Absent for an exclusion for good.,
          }
    Protection:
      x-source: extension
      type: object
      required: [limits]
      properties:
        limits: { type: array, items: { $ref: "#/components/schemas/Limit" } }
        restriction: { $ref: "#/components/schemas/Restriction" }
    PauseRequest:
      x-source: extension
      type: object
      required: [days]
      properties:
        days: { type: integer, minimum: 1, maximum: 42 }
    ExclusionRequest:
      x-source: extension
      type: object
      properties:
        days: { type: integer, minimum: 1, description: Left out for an exclusion for good. }
