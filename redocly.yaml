extends: [recommended-strict]
telemetry: "off"
apis:
  casino:
    root: openapi/casino.yaml
rules:
  # Every operation describes its refusals once, under `default`.
  operation-4xx-response: "off"
  rule/operation-marks:
    subject: { type: Operation }
    assertions:
      required: [x-source, x-effect]
  rule/reply-example:
    where:
      - subject: { type: Response }
        assertions: { defined: true }
    subject: { type: MediaType }
    assertions:
      requireAny: [example, examples]
  no-invalid-media-type-examples:
    severity: error
    allowAdditionalProperties: true
