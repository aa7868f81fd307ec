include: [includes.yaml]
