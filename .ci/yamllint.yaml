extends: default
rules:
  document-start: disable
  line-length:
    max: 100
