# The fields of Gradescope's results.json that its autograder specification defines.
type: object
required: [score, tests]
additionalProperties: false
properties:
  score: {type: number}
  output: {type: string}
  output_format: &format {enum: [text, html, simple_format, md, ansi]}
  stdout_visibility: &visibility {enum: [hidden, after_due_date, after_published, visible]}
  tests:
    type: array
    items:
      type: object
      required: [name, score, max_score, status]
      additionalProperties: false
      properties:
        name: {type: string}
        name_format: *format
        score: {type: number}
        max_score: {type: number}
        status: {enum: [passed, failed]}
        output: {type: string}
        output_format: *format
        visibility: *visibility
