# The generator has no parser for YAML responses, so it is told to read them as text.
content_type_overrides:
  application/yaml: text/plain
