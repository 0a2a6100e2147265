paths:
  /api/member/password/verify:
    post:
      operationId: verifyPassword
      summary: Check the login password
      description: >-
        A wrong password is HTTP 422 on `password`. A back end without this call answers 404 or
        405, and the step is skipped.
      tags: [security]
      x-source: extension
      x-effect: write
      x-repeatable: true
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PasswordCheck" }
            example: { password: segredo1 }
      responses:
        "200": { $ref: "./shared.yaml#/components/responses/Done" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/member/password/modify:
    post:
      operationId: changePassword
      summary: Change the login password
      description: It should end the member's other sign-ins, and keep the one that made the call.
      tags: [security]
      x-source: inferred
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PasswordChange" }
            example: { oldpassword: segredo1, password: segredo2, password_confirmation: segredo2 }
      responses:
        "200": { $ref: "./shared.yaml#/components/responses/Done" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/member/drawing_pwd/modify:
    post:
      operationId: changeWithdrawalPassword
      summary: Change the withdrawal password
      tags: [security]
      x-source: inferred
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WithdrawalPasswordChange" }
            example: { old_qk_pwd: "482916", qk_pwd: "730154", qk_pwd_confirmation: "730154" }
      responses:
        "200": { $ref: "./shared.yaml#/components/responses/Done" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

components:
  schemas:
    PasswordCheck:
      x-source: extension
      type: object
      required: [password]
      properties:
        password: { type: string, format: password }
    PasswordChange:
      x-source: inferred
      type: object
      required: [oldpassword, password, password_confirmation]
      properties:
        oldpassword: { type: string, format: password }
        password: { type: string, format: password }
        password_confirmation: { type: string, format: password }
    WithdrawalPasswordChange:
      x-source: inferred
      type: object
      required: [old_qk_pwd, qk_pwd, qk_pwd_confirmation]
      properties:
        old_qk_pwd: { type: string, format: password }
        qk_pwd: { type: string, format: password }
        qk_pwd_confirmation: { type: string, format: password }
