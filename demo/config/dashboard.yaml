strategy:
  type: custom:travel-patterns
