# yaml-language-server: $schema=suite.schema.json
#
# Add a case with a name and commands; `judge record suite.yaml` fills in what it must print.
# @SUITE@

# Cases made by the engine. The shortest one that a submission fails is shown to its author.
generate:
  cases: 100
  points: 3
