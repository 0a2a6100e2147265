paths:
  /api/language/getList:
    get:
      operationId: listLanguages
      summary: List the site's languages
      tags: [site]
      x-source: spec
      x-effect: read
      security: []
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/domain"
        - $ref: "#/components/parameters/sitename"
      responses:
        "200":
          description: The languages, in either of two shapes.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/LanguagesReply" }
              examples:
                topLevel:
                  value:
                    status: success
                    code: 200
                    languageList: [{ language_code: pt, language_name: Português }]
                inData:
                  value:
                    status: success
                    code: 200
                    data:
                      supported_language: [{ language_code: pt, language_name: Português }]
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/dynamicwebs/getdata:
    get:
      operationId: getSiteConfig
      summary: Get the site's name, look and links
      tags: [site]
      x-source: spec
      x-effect: read
      security: []
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/domain"
        - $ref: "#/components/parameters/sitename"
      responses:
        "200":
          description: The configuration.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { $ref: "#/components/schemas/SiteConfig" }
              example:
                status: success
                code: 200
                data:
                  sitename: Aurora
                  logo: /brand/logo.svg
                  background_image: /brand/background.svg
                  supported_language: [{ language_code: pt, language_name: Português }]
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

  /api/socialmedialinks/get:
    get:
      operationId: listSocialLinks
      summary: List the site's social links
      tags: [site]
      x-source: spec
      x-effect: read
      security: []
      parameters:
        - $ref: "./shared.yaml#/components/parameters/lang"
        - $ref: "#/components/parameters/site"
      responses:
        "200":
          description: The links.
          content:
            application/json:
              schema:
                allOf:
                  - $ref: "./shared.yaml#/components/schemas/Envelope"
                  - type: object
                    required: [data]
                    properties:
                      data: { type: array, items: { $ref: "#/components/schemas/SocialLink" } }
              example:
                status: success
                code: 200
                data: [{ platform: chat, name: Comunidade, link: "https://chat.example/aurora" }]
        default: { $ref: "./shared.yaml#/components/responses/Failure" }

components:
  parameters:
    domain:
      name: domain
      in: query
      description: The page's host name. Sent when the client has no site name.
      schema: { type: string }
    sitename:
      name: sitename
      in: query
      description: The site's name.
      schema: { type: string }
    site:
      name: site
      in: query
      description: The site's name, or else the page's host name.
      schema: { type: string }

  schemas:
    Language:
      x-source: spec
      type: object
      required: [language_code]
      properties:
        language_code: { type: string, description: What `lang` takes for this language. }
        language_name: { type: [string, "null"] }
        language_flag_link: { type: [string, "null"] }
    LanguageOption:
      x-source: spec
      description: A language as a picker shows it.
      type: object
      required: [value]
      properties:
        value: { type: string, description: The code. }
        option: { type: [string, "null"], description: The label. }
        icon: { type: [string, "null"] }
    LanguagesReply:
      x-source: spec
      description: It holds `languageList` or `data.supported_language`.
      allOf:
        - $ref: "./shared.yaml#/components/schemas/Envelope"
        - type: object
          properties:
            languageList:
              type: array
              items:
                anyOf:
                  - $ref: "#/components/schemas/Language"
                  - $ref: "#/components/schemas/LanguageOption"
            data:
              type: object
              properties:
                supported_language:
                  { type: array, items: { $ref: "#/components/schemas/Language" } }
    SiteConfig:
      x-source: inferred
      type: object
      properties:
        sitename: { type: [string, "null"] }
        logo: { type: [string, "null"] }
        background_image: { type: [string, "null"] }
        supported_language:
          { type: array, items: { $ref: "#/components/schemas/Language" }, x-source: spec }
        background_video: { type: [string, "null"], x-source: extension }
        live_stream_url:
          x-source: extension
          description: A stream that a browser's own video element can play.
          type: [string, "null"]
        help_link:
          x-source: extension
          description: Where a player finds help with problem gambling.
          type: [string, "null"]
        risk_warning: { type: [string, "null"], x-source: extension }
        password_reset:
          x-source: extension
          description: Whether `requestPasswordReset` and `resetPassword` exist. False when absent.
          $ref: "./shared.yaml#/components/schemas/Flag"
    SocialLink:
      x-source: inferred
      type: object
      required: [platform, link]
      properties:
        platform: { type: string, description: "A lower-case name, which can pick an icon." }
        name: { type: [string, "null"] }
        link: { type: string }
        icon: { type: [string, "null"] }
