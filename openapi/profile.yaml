paths:
  /api/profilepictures:
    get:
      operationId: listProfilePictures
      summary: List the pictures that a member can pick
      tags: [profile]
      x-source: spec
      x-effect: read
      security: []
      parameters: [$ref: "./shared.yaml#/components/parameters/lang"]
      responses:
        "200":
          description: A male and a female list.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/ProfilePictures" }
              example:
                status: success
                code: 200
                data:
                  male: [{ id: 1, url: /avatars/1.svg }]
                  female: [{ id: 7, url: /avatars/7.svg }]
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/profilepictures/user:
    post:
      operationId: getProfilePicture
      summary: Get the member's picture
      tags: [profile]
      x-source: spec
      x-effect: read
      parameters: [$ref: "./shared.yaml#/components/parameters/lang"]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "./shared.yaml#/components/schemas/MemberChoice" }
            example: { member_id: "7" }
      responses:
        "200":
          description: The picture, or null before one is picked.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProfilePictureReply" }
              example:
                status: success
                code: 200
                data: { id: 7, url: /avatars/7.svg }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/profilepictures/set:
    post:
      operationId: setProfilePicture
      summary: Pick a picture
      tags: [profile]
      x-source: spec
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProfilePictureChoice" }
            example: { member_id: "7", picture_id: "1" }
      responses:
        "200": { $ref: "./shared.yaml#/components/responses/Done" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/auth/info/update:
    post:
      operationId: updateProfile
      summary: Edit the profile, or bind an e-mail address
      tags: [profile]
      x-source: inferred
      x-effect: write
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "./shared.yaml#/components/parameters/idempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProfileChanges" }
            example: { nickname: Mari, email: maria@example.com }
      responses:
        "200": { $ref: "./shared.yaml#/components/responses/Done" }
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

components:
  schemas:
    ProfilePicture:
      x-source: inferred
      type: object
      required: [id, url]
      properties:
        id: { $ref: "./shared.yaml#/components/schemas/Id" }
        url: { type: string }
    ProfilePictures:
      x-source: inferred
      type: object
      required: [male, female]
      properties:
        male: { type: array, items: { $ref: "#/components/schemas/ProfilePicture" } }
        female: { type: array, items: { $ref: "#/components/schemas/ProfilePicture" } }
    ProfilePictureReply:
      x-source: inferred
      allOf:
        - $ref: "./shared.yaml#/components/schemas/Envelope"
        - type: object
          properties:
            data:
              oneOf: [$ref: "#/components/schemas/ProfilePicture", type: "null"]
    ProfilePictureChoice:
      x-source: inferred
      type: object
      required: [member_id, picture_id]
      properties:
        member_id: { $ref: "./shared.yaml#/components/schemas/Id" }
        picture_id: { $ref: "./shared.yaml#/components/schemas/Id" }
    ProfileChanges:
      x-source: inferred
      description: A field that is left out stays as it is. An empty one is erased, or refused.
      type: object
      properties:
        nickname: { type: string }
        realname: { type: string }
        phone: { type: string }
        email: { type: string }
        gender: { type: integer, enum: [0, 1, 2], description: "0 unset, 1 male, 2 female." }
